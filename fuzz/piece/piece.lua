room { size = { 6, 3 } }
zone "west half" { rect = { 0, 0, 3, 3 } }
zone "east half" { rect = { 3, 0, 3, 3 } }
territory "west" { zone = "west half" }
territory "east" { zone = "east half" }
mask "mirror" { rect = { 0, 0, 1, 1 } }
tracker "blobs" { address = "/blobs", fields = "id,x,y,radius", leave = "/gone", scale = 0.01 }
tracker "channels" { address = "/person/{id}/{field}" }
tracker "slanted" {
  source = "a",
  calibrate = { { { 0, 0 }, { 0, 0 } }, { { 1, 0 }, { 6, 0 } }, { { 1, 1 }, { 3, 3 } }, { { 0, 1 }, { 0, 3 } } },
}
preset "slow" { ["fish/body/max_speed"] = 0.5 }
populate { "fish", count = 6 }
