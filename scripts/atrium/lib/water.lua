-- Life on the ground floor, which every species shares: swimming with the stream, waiting in the pool, taking fright,
-- and being called to the elevator. A species passes in how it flocks, and what it does about visitors in each water.
local journey = require("lib.journey")

---@param ways { flocking: table, in_stream: table, in_pool: table }
return function(ways)
  senses { through_walls = true }
  feelings { playfulness = between(0.5, 1), fear = 0 }
  publish { "playfulness", "fear" }

  rules {
    rule "in the stream" {
      zone = "stream",
      rules = { rule "go with it" { strength = 0.2, go = "swim" } },
    },
    rule "in the pool" {
      zone = "pool",
      rules = {
        rule "wait for visitors" { strength = 0.3, go = "wander" },
        rule "show the way" { trigger = "door opens", strength = 0.6, go = { guide = 4, wander = 1 } },
      },
    },
    rule "swept inside" { zone = "elevator", strength = 2, go = "wait" },
    rule "panic" { needs = { fear = "high" }, strength = "fear", go = "scatter" },
  }

  on { message { "retire", go = "fade" } }

  state "swim" {
    color = "#3f8fc0",
    steer = { ways.flocking, wander { weight = 0.5 }, seek { "data wheel", weight = 0.12 } },
    drift = { playfulness = 0.06, fear = -0.3 },
    on = ways.in_stream,
  }

  state "wander" {
    color = "#5cc8e8",
    steer = { ways.flocking, wander { weight = 0.7 }, contain { "pool", weight = 1.5, margin = 0.6 } },
    drift = { playfulness = 0.06, fear = -0.3 },
    on = { journey.invitation, ways.in_pool },
  }

  state "scatter" {
    color = "#ff6b6b",
    max_speed = 2.4,
    steer = { flee { "visitor", weight = 5 }, wander { weight = 3 } },
    drift = { fear = -0.35 },
  }

  -- Most of the pool makes for the door, which turns heads that way.
  state "guide" {
    color = "#a78bfa",
    max_speed = 1.3,
    look = { glow = 0.8 },
    steer = {
      ways.flocking,
      orbit { "threshold", distance = between(0.3, 1.6), weight = 1.6 },
      contain { "pool", weight = 4, margin = 0.3 },
    },
    on = { journey.invitation, message { "door closes", go = rules }, after { between(6, 12), go = rules } },
  }

  journey.declare()
end
