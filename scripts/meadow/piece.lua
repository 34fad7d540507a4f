-- A meadow on the floor, which goes from dusk to dawn in six minutes.
room { size = { 14, 9 } }

zone "pasture" { rect = { 0.6, 0.6, 12.8, 7.8 } }
zone "pond" { circle = { 10, 3, 1.5 } }
zone "bank" { circle = { 10, 3, 2.1 } }
place "den" { 0.7, 8.3 }
scent "grass" { grows = 1, spread = 0, half_life = 45, cell = 0.2 }

-- How dark it is, and how rosy the sky. The scenes move these, and the light and the creatures follow them.
values { dark = 0.3, rosy = 0.3 }
scene "dusk" { seconds = 60, to = { dark = 0.6, rosy = 0.05 } }
scene "night" { seconds = 240, to = { dark = 0.7, rosy = 0 }, fade = 30 }
scene "dawn" { seconds = 60, to = { dark = 0.1, rosy = 0.3 } }
scene "attract" { interlude = true, to = { dark = 0.65, rosy = 0 }, fade = 10 }

-- From the ground up. The animals are over the veil of night, and whatever shines is over everything.
backdrop "soil" { image = "art/soil.svg", order = -100 }
backdrop "grass" { scent = "grass", color = "#2c7c48", order = -90 }
backdrop "plants" { image = "art/plants.svg", order = -80 }
backdrop "night" { color = "#06102e", opacity = "dark", order = -70 }
foreground "verge" { image = "art/verge.svg", order = 10 }
foreground "sky" { color = "#a04830", opacity = "rosy", blend = "add", order = 20 }

mark "ripple" { color = "#c8ecff", size = 0.15, grows = 7, seconds = 2.2, opacity = 0.6, order = -10 }
mark "splash" { shape = "dot", color = "#d8f4ff", size = 0.04, count = 14, scatter = 0.45, seconds = 0.8 }
mark "petals" { shape = "glow", color = "#ffc8e8", size = 0.12, count = 30, scatter = 1, seconds = 2.5, order = 30 }
visitor_look { halo = "#d8e8a0", size = 0.9, opacity = 0.22 }

-- The cues are "welcome", "ribbon", "born", "bolt", "bark", "plop" and "scene", for a sound program on this machine.
output "sound" { to = "127.0.0.1:57120", only = "cues" }

populate { "keeper" }
populate { "firefly", count = 260 }
populate { "hare", count = 6, zone = "pasture", except = "bank" }
populate { "frog", count = 6, zone = "bank", except = "pond" }
populate { "fox", at = "den" }

require("lib.lights")
