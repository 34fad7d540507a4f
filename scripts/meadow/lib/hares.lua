-- What hares and their young have in common. A leveret takes its coat and its pace from its mother.
traits { coat = between(0.05, 0.8), pace = between(0.2, 1) }
look { image = "art/hare-graze#.svg", fps = 4, size = 1.9, tint = "#5c4030", tinted = "coat", fade = 0.15 }

local hares = {}

hares.running = { image = "art/hare-run#.svg", stride = 0.9 }
hares.bounds = { keep_out { "pond", weight = 6, margin = 0.6 }, contain { "pasture", weight = 4 } }

return hares
