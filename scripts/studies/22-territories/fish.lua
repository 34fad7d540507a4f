-- It knows nothing of machines: a shoal holds together across the border, and so does a fish's memory.
senses { range = 1 }

state "school" {
  steer = {
    separate { distance = 0.4, weight = 2 },
    align {},
    cohere { weight = 0.5 },
    wander { weight = 0.5 },
    contain { weight = 3 },
  },
  on = {
    enter {
      "east half",
      run = function(me)
        me.memory.crossings = (me.memory.crossings or 0) + 1
      end,
    },
  },
}
