room { size = { 10, 8 } }
scent "trail" { from = "visitor", spread = 0.5 }
populate { "dog", count = 12 }
