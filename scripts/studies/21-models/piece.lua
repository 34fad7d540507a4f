-- Press 3D in the studio to see them.
room { size = { 16, 10, 5 } }
scenery { sky = "#78a8d8", ground = "#50784a" }
populate { "bird", count = 14 }
