room { size = { 16, 10 } }
place "food" { 14, 5 }
populate { "minnow", count = 60 }
