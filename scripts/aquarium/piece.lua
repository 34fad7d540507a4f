-- A reef on a wall, seen from the side: x runs along the wall, and y up it. What visitors draw swims in it too.
room { size = { 8, 4.5 }, edges = "open" }
show { visitors_zone = "open water" }
drawings { folder = "scans", most = 40 }

zone "open water" { rect = { 0.3, 1.1, 7.4, 3.1 } }
zone "reef" { rect = { 0.4, 1, 7.2, 2.3 } }
zone "shallows" { rect = { 1.4, 1.9, 6.2, 2.4 } }
zone "sand" { rect = { 3.1, 0.2, 1.9, 0.4 } }
zone "surface" { rect = { 1.5, 3.9, 5, 0.2 } }
place "home" { 5.72, 1.15 }

-- This goes out of sight at both ends, so that the manta is an event.
path "voyage" { { -3, 2.4 }, { 3, 3.3 }, { 7, 3.2 }, { 13, 3.9 }, { 13, 2.6 }, { 5, 2.5 }, { -5, 3.6 }, loop = true }

-- From the back to the front. Each species' `order` puts it among these.
backdrop "water" { image = "art/water.svg", order = -100 }
backdrop "reef" { image = "art/reef.svg", order = -50 }
foreground "light" { shader = "shaders/light.fs", blend = "add", order = 50, shafts = 0.5, caustics = 0.5 }
foreground "near" { image = "art/near.svg", rect = { 0, 0, 8, 2 }, order = 100 }

mark "bubbles" { image = "art/bubble.svg", size = 0.1, count = 6, scatter = 0.2, drift = { 0, 0.4 }, seconds = 4 }
mark "splash" { image = "art/bubble.svg", size = 0.13, count = 40, scatter = 1, drift = { 0, 0.25 }, seconds = 3 }
mark "ripple" { color = "#c8fff0", size = 0.3, grows = 5, seconds = 2.5, opacity = 0.3, blend = "add" }
mark "dust" { shape = "glow", color = "#f0e4b8", size = 0.16, grows = 2, count = 8, scatter = 0.2, opacity = 0.6 }
visitor_look { halo = "#7fecd8", size = 0.5, opacity = 0.3, mark = "ripple", every = 1.6 }

-- All in one pentatonic scale, so that whatever sounds together is in tune.
audio "arrival" { notes = { 67, 72, 74, 79, 84 }, seconds = 1.2 }
audio "puff" { notes = { 48, 55, 60 }, seconds = 0.3 }
audio "chime" { notes = { 88, 91 }, seconds = 1 }
audio "song" { notes = { 48, 55, 52, 57, 55, 0, 50, 0 }, seconds = 12 }

populate { "keeper" }
populate { "sardine", count = 200, zone = "shallows" }
populate { "reef_fish", count = 10, zone = "reef" }
populate { "jellyfish", count = 5, zone = "shallows" }
populate { "clownfish", count = 3, at = "home" }
populate { "puffer", zone = "reef" }
populate { "turtle", zone = "open water" }
populate { "crab", zone = "sand" }
populate { "manta", at = { 0, 2.8 } }
populate { "anemone", at = { 5.72, 0.6 } }
for _, x in ipairs { 0.15, 0.7, 1.7, 2.1, 6.6, 7.3, 7.85 } do
  populate { "kelp", at = { x, 0.7 } }
end
