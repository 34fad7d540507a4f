-- How a drawing comes in: with a splash, large enough for its maker to find, and with its name.
-- Call this before declaring any state, since life starts in the first. The reef's own creatures go straight on.

local GRAND = 1.7
local SECONDS_OF_FAME = 8
local SECONDS_NAMED = 30

---@param ways { next: string, size: number } The state that follows, and the size that a drawing settles to.
return function(ways)
  traits { size = 1 }
  look { size = "size", text_color = "#fff4dc", text_size = 0.14 }

  state "born" {
    run = function(me)
      go(me.drawing and "make an entrance" or ways.next)
    end,
  }

  state "make an entrance" {
    busy = true,
    max_speed = 0.45,
    look = { order = 40, glow = 0.5 },
    steer = { seek { { 4, 2.2 }, weight = 0.5 }, wander { weight = 0.4 }, separate { distance = 1.2, weight = 1 } },
    run = function(me)
      me.traits.size = ways.size * GRAND
      me:label(me.drawing.name)
      start("named")
      leave_mark("splash")
      leave_mark("ripple", { size = 2 })
      sound("arrival", 0.6)
      wait(SECONDS_OF_FAME)
      while me.traits.size > ways.size do
        me.traits.size = math.max(me.traits.size * 0.99, ways.size)
        wait(0.05)
      end
    end,
    on = { done { go = ways.next } },
  }

  layer "name" {}
  state "nameless" { layer = "name" }
  state "named" {
    layer = "name",
    run = function(me)
      wait(SECONDS_NAMED)
      me:label()
    end,
    on = { done { go = "nameless" } },
  }
end
