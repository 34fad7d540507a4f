-- One floor, which two machines can share. With a broker, run it once with `--room west` and once with `--room east`.
room { size = { 24, 8 } }
zone "west half" { rect = { 0, 0, 12, 8 } }
zone "east half" { rect = { 12, 0, 12, 8 } }
territory "west" { zone = "west half", margin = 2 }
territory "east" { zone = "east half", margin = 2 }
populate { "fish", count = 120 }
