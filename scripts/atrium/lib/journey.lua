-- From the pool to the end. Each state leads only to the next, and all are busy, so nothing turns a creature back.
local journey = {}

-- One who would still rather play may refuse.
journey.invitation = invited {
  "service",
  only = function(me)
    return not chance(me.feelings.playfulness * 0.6)
  end,
  go = "to elevator",
}

function journey.declare()
  local apart = separate { distance = 0.25, weight = 1.5 }

  state "bound" { color = "#6ee7a0", busy = true, look = { glow = 1, trail = 1.5 } }

  state "to elevator" {
    parent = "bound",
    max_speed = 1.1,
    steer = { travel { "car", weight = 2 }, apart },
    on = { enter { "elevator", go = "wait" }, no_way { go = "at the door" } },
  }

  -- The door has shut first, so it waits there for the next time.
  state "at the door" {
    parent = "bound",
    steer = { orbit { "threshold", distance = between(0.2, 0.7), weight = 2 }, apart },
    on = { message { "door opens", go = "to elevator" }, enter { "elevator", go = "wait" } },
  }

  state "wait" {
    parent = "bound",
    max_speed = 0.7,
    steer = { orbit { "car", distance = between(0.3, 1), weight = 2 }, apart },
    on = { message { "door closes", go = "ride" }, leave { "elevator", go = "to elevator" } },
  }

  state "ride" {
    parent = "bound",
    max_speed = 1.5,
    steer = { path { "shaft", width = 0.9, ahead = 1, weight = 3 }, apart },
    on = { enter { "diffusion wall", go = "diffuse" }, enter { "pool", go = "at the door" } },
  }

  state "upstairs" { color = "#d4e86a", busy = true, drift = { fear = -1 } }

  state "diffuse" {
    parent = "upstairs",
    max_speed = 0.45,
    steer = {
      separate { distance = 0.7, weight = 2 },
      wander { weight = 0.8, turn = 20 },
      contain { "diffusion wall", weight = 2 },
    },
    on = { after { between(15, 40), go = "to dataquarium" } },
  }

  state "to dataquarium" {
    parent = "upstairs",
    steer = { travel { "dataquarium", weight = 2 }, apart },
    on = { reach { "dataquarium", go = "on show" } },
  }

  -- Larger here, for a closer look.
  state "on show" {
    parent = "upstairs",
    max_speed = 0.5,
    look = { size = 1.7 },
    steer = { hug { "dataquarium", distance = between(0.3, 1.2), side = "right" }, contain { "dataquarium" }, apart },
    on = { after { between(15, 35), go = "fall" } },
  }

  state "fall" {
    parent = "upstairs",
    look = { trail = 2 },
    steer = { path { "cascade", width = 1.2, weight = 2 }, apart },
    on = { enter { "basin", go = "fade" } },
  }

  state "fade" {
    color = "#51677a",
    busy = true,
    look = { opacity = 0, size = 0.2 },
    run = function()
      wait(1)
      vanish()
    end,
  }
end

return journey
