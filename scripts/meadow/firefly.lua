-- Each has a lamp that flashes in its own time, and a little early if a neighbour's does. So they fall into step.
body { radius = 0.028, max_speed = 0.4, max_force = 2 }
senses { range = 1.1, fov = 360, visitors = 3.5 }
traits { period = between(0.7, 0.9) }
look { shape = "dot", color = "#c8f060", glow = 0.5, opacity = lerp(0.1, 0.55, "dark"), blend = "add", order = 30 }

local drifting = { wander { weight = 0.5, turn = 140 }, separate { distance = 0.25 }, contain { margin = 0.7 } }

state "drift" {
  steer = drifting,
  on = {
    during { "attract", go = "beckon" },
    see {
      "visitor",
      spread = 40,
      go = "ring",
      only = function(_, it)
        return it.stood > 1.5
      end,
    },
  },
}

state "ring" {
  attends = true,
  max_speed = 0.8,
  look = { trail = 0.5 },
  steer = { orbit { it, distance = between(0.55, 0.8), weight = 2 }, separate { distance = 0.15, weight = 0.6 } },
  on = {
    lose { it, go = "drift" },
    when {
      function(_, it)
        return not it.standing
      end,
      go = "drift",
    },
  },
}

-- With nobody in the room, they wheel over the meadow where it can be seen from the door.
state "beckon" {
  max_speed = 0.9,
  look = { trail = 1.2 },
  steer = { orbit { "pasture", distance = between(1, 3.6), clockwise = true }, wander { weight = 0.3 } },
  on = { during { "dusk", "night", "dawn", go = "drift" } },
}

layer "lamp" {}

state "waking" { layer = "lamp", on = { after { between(0, 3), go = "lit" } } }
state "lit" {
  layer = "lamp",
  look = { color = "#f4ffa8", glow = 1, size = 1.7, opacity = lerp(0.35, 1, "dark") },
  on = { after { 0.4, go = "spent" } },
}
state "spent" { layer = "lamp", on = { after { 1.7, go = "ready" } } }
state "ready" {
  layer = "lamp",
  on = { see { "firefly", state = "lit", go = "lit" }, after { "period", go = "lit" } },
}
