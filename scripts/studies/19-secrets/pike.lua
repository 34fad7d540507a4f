-- It follows whichever fish it can tell is tired. What is secret reads as nil.
body { radius = 0.3, max_speed = 0.9 }
senses { range = 6, fov = 360 }

local function looks_tired(_, fish)
  return (fish.feelings.tired or 0) > 0.5
end

state "lurk" {
  steer = { wander { weight = 0.3 }, contain {} },
  on = { see { "fish", only = looks_tired, go = "stalk" } },
}

state "stalk" { steer = { follow { it, weight = 2 } }, on = { after { 5, go = "lurk" } } }
