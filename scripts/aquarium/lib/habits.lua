-- What the reef's swimmers have in common.
local habits = {}

-- Metres to a point so distant that the way to it is level.
local FAR = 100

function habits.standing(_, visitor)
  return visitor.speed < 0.3
end

function habits.rushing(_, visitor)
  return visitor.speed > 1.8
end

function habits.blow_bubbles()
  leave_mark("bubbles", { heading = 0 })
end

--- Steering along the wall, since a fish that is seen from the side looks wrong going straight up.
--- A species that uses it also listens for `habits.turn_back`.
---@param weight number
function habits.cruise(weight)
  traits { bound_for = FAR }
  return seek { { "bound_for", 2.2 }, weight = weight }
end

local function head_on(me)
  local is_going_right = me.velocity.x > 0
  if me.position.x < 1.6 or me.position.x > 6.4 then
    is_going_right = me.position.x < 4
  elseif chance(0.02) then
    is_going_right = not is_going_right
  end
  me.traits.bound_for = is_going_right and FAR or -FAR
end

habits.turn_back = every { 1, run = head_on }

return habits
