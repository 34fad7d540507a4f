-- Sits on the bank, leaps into the pond when anyone comes, and climbs out again somewhere else.
body { radius = 0.11, max_speed = 2.6, max_force = 14, turn_rate = 900 }
senses { range = 1.1, visitors = 1.4, fov = 360 }
look { image = "art/frog.svg", size = 2.3, fade = 0.1, order = -5 }

local swimming = { image = "art/frog-kick#.svg", stride = 0.25, tint = "#1c5870", tinted = 0.4 }

local function splash()
  leave_mark("splash")
  leave_mark("ripple")
end

state "sit" {
  steer = { slow { weight = 10 }, separate { distance = 0.3, weight = 11 } },
  on = { see { { "visitor", "fox", "hare" }, go = "leap" }, after { between(25, 70), go = "leap" } },
}

state "leap" {
  look = { image = "art/frog-kick2.svg", size = 3 },
  steer = { seek { "pond", weight = 14 } },
  on = { inside { "pond", go = "swim", emit = "plop", run = splash } },
}

state "swim" {
  max_speed = 0.35,
  look = swimming,
  steer = { wander {}, separate { distance = 0.4 }, contain { "pond", weight = 3 } },
  run = function()
    for _ = 1, random(5, 12) do
      wait(between(1, 1.6))
      leave_mark("ripple")
    end
    go("climb out", random_point("bank", "pond"))
  end,
}

state "climb out" {
  max_speed = 0.4,
  look = swimming,
  steer = { arrive { it, weight = 3 } },
  on = { reach { it, within = 0.02, go = "sit" } },
}
