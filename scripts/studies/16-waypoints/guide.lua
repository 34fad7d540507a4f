body { radius = 0.15, max_speed = 1.6 }

local function tour(name, goal, following)
  state(name) {
    steer = { travel { goal, by = "waypoints", within = 0.6, weight = 3 }, separate { distance = 0.5 } },
    on = { arrived { go = following } },
  }
end

tour("to the shop", "shop", "to the foyer")
tour("to the foyer", "foyer", "to the shop")
