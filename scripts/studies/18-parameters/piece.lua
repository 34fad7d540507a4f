room { size = { 16, 10 } }
place "nest" { 8, 5 }
populate { "swan", count = 3 }
