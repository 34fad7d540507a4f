-- What playing with a visitor has in common, whatever the game. A species' own games have "playing" as their parent.
local play = {}

--- What it takes to start a game.
play.mood = { playfulness = "high" }

--- The event that ends a game on the visitor's pool side.
play.beckon = after { between(6, 8), go = "beckon" }

--- The event that starts a game with whichever visitor has the least attention, and fewer than `most` playmates.
---@param game string
---@param zone string
---@param within number
---@param most number
function play.spread(game, zone, within, most)
  return see { "visitor", zone = zone, within = within, spread = most, go = game }
end

--- The event that changes to another visitor who comes close.
---@param game string
function play.change(game)
  return see {
    "visitor",
    within = 0.9,
    only = function(me, other)
      return other ~= me.it and other.attention < me.it.attention and chance(0.2)
    end,
    go = game,
  }
end

---@param _ any
---@param visitor any
local function is_charging(_, visitor)
  return visitor.speed > 2.5
end

function play.declare()
  state "playing" {
    color = "#ffc857",
    busy = true,
    attends = true,
    look = { glow = 0.9 },
    drift = { playfulness = -0.03 },
    on = {
      lose { it, seconds = 0.5, go = rules },
      after { between(10, 15), go = "move on" },
      feeling { "playfulness", below = 0.15, go = "move on" },
      message { "door opens", go = rules },
      reach {
        it,
        within = 0.5,
        only = is_charging,
        run = function(me)
          me.feelings.fear = 1
        end,
        go = "scatter",
      },
    },
  }

  -- This turns the visitor's eyes the way that they should go.
  state "beckon" {
    parent = "playing",
    max_speed = 1.3,
    steer = {
      hide { "spring", behind = it, distance = 0.2, weight = 3 },
      separate { distance = 0.2, weight = 1.5 },
      wander { weight = 1, turn = 400, rate = 3 },
    },
  }

  state "move on" {
    color = "#f59ed4",
    busy = true,
    steer = { flee { it, weight = 0.6 }, seek { "data wheel", weight = 1 }, wander { weight = 0.5 } },
    drift = { playfulness = -0.1 },
    on = { after { 2.5, go = rules }, after { 6, go = "swim" } },
  }
end

return play
