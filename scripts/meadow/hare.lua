-- Grazes, freezes when something comes, and bolts when it comes closer. One that has eaten well has young.
local hares = require("lib.hares")

body { radius = 0.22, max_speed = 3, max_force = 9, turn_rate = 600 }
senses { range = 2.8, visitors = 2.2, fov = 340 }
feelings { fed = between(0.2, 0.9) }

local danger = { "visitor", "fox" }
local apart_from_others = separate { distance = 0.9, weight = 1.5 }

on { see { danger, within = 1.2, go = "bolt", emit = "bolt" } }

state "graze" {
  parent = "at ease",
  steer = { slow { weight = 5 } },
  eats = { grass = 0.08 },
  drift = { fed = 0.008 },
  on = {
    feeling { "fed", above = 1, go = "give birth" },
    smell { "grass", below = 0.15, go = "lope" },
    after { between(3, 9), go = "lope" },
  },
}

state "lope" {
  parent = "at ease",
  max_speed = 0.7,
  look = hares.running,
  steer = { wander { weight = 2 }, climb { "grass" }, apart_from_others, hares.bounds },
  on = {
    -- When there are too many, the oldest goes to ground.
    count {
      "hare",
      above = 9,
      go = "leave",
      only = function(me, oldest)
        return me == oldest
      end,
    },
    after { between(0.7, 2.2), go = "graze" },
  },
}

state "at ease" { on = { see { danger, go = "freeze" } } }

state "freeze" {
  look = { image = "art/hare-alert.svg" },
  steer = { slow { weight = 8 } },
  on = { lose { danger, seconds = 1.5, go = "graze" }, after { between(4, 8), go = "sidle" } },
}

state "sidle" {
  max_speed = 0.8,
  look = hares.running,
  steer = { flee { it, weight = 2 }, apart_from_others, hares.bounds },
  on = { after { 2, go = "graze" } },
}

state "bolt" {
  max_speed = lerp(2.2, 3, "pace"),
  look = hares.running,
  steer = { flee { it, weight = 6, zigzag = 50, every = 0.35 }, apart_from_others, hares.bounds },
  on = { after { between(1.2, 1.8), go = "freeze" } },
}

state "give birth" {
  steer = { slow { weight = 5 } },
  run = function(me)
    me.feelings.fed = 0
    if #everyone("leveret") < 5 then
      spawn("leveret", { inherit = true })
      spawn("leveret", { inherit = true })
      emit("born")
    end
    wait(2)
    go("graze")
  end,
}

state "leave" {
  busy = true,
  max_speed = 1,
  look = hares.running,
  steer = { seek { { 7, 0 }, weight = 3 }, keep_out { "pond", weight = 6 } },
  on = {
    outside {
      "pasture",
      run = function()
        vanish()
      end,
    },
  },
}
