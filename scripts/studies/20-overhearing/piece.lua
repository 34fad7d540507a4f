room { size = { 16, 10 } }
populate { "scout", count = 2 }
populate { "forager", count = 8 }
populate { "gull", count = 8 }
