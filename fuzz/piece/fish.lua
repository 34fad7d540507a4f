body { max_speed = 3 }
feelings { fear = 0.5 }

on { message { "/bell", go = "chase" }, message { "news", go = "swim" } }

state "swim" {
  steer = { separate {}, align {}, wander { weight = 4 } },
  on = { see { "fish", go = "chase" } },
}

state "chase" {
  steer = { follow { it }, wander { weight = 4 } },
  run = function(me, it)
    me.memory.last = { it, me.position, "text" }
    wait(1)
    send("all", "news", { 1, "two" })
  end,
}
