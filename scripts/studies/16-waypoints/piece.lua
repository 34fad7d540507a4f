-- A one-way tour. The shortest way back would be straight across, but the links lead round.
room { size = { 16, 10 } }
obstacle "showcase" { rect = { 5, 4, 6, 2 } }
waypoint "foyer" { 2, 2, to = { "east wing" }, one_way = true }
waypoint "east wing" { 14, 2, to = { "gallery" }, one_way = true }
waypoint "gallery" { 14, 8, to = { "shop" }, one_way = true }
waypoint "shop" { 2, 8, to = { "foyer" }, one_way = true }
populate { "guide", count = 12 }
