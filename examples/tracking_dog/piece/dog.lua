body { radius = 0.15, max_speed = 1.5, soft = true, steady = 0.2 }
feelings { fear = between(0, 1) }
traits { keenness = between(0.6, 1) }

state "search" {
  -- selene: allow(undefined_variable)
  steer = { track { weight = 4 } },
  on = {
    see {
      "visitor",
      within = 1.5,
      run = function()
        -- selene: allow(undefined_variable)
        emit("bark", hertz(57))
      end,
    },
  },
}
