room { size = { 10, 7 } }
populate { "fish", count = 25 }
populate { "pike" }
