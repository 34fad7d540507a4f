-- A fish keeps it to itself that it is tired, until it is too tired to.
feelings { tired = between(0, 0.6) }
secret { "tired" }
look { color = "#60c8f0", tint = "#405060", tinted = "tired" }

state "swim" {
  steer = { wander {}, separate { distance = 0.4 }, contain {} },
  drift = { tired = 0.02 },
  on = { feeling { "tired", above = 0.9, go = "flag" } },
}

state "flag" {
  max_speed = 0.3,
  steer = { wander {} },
  run = function(me)
    me:reveal("tired")
    wait(8)
    me.feelings.tired = 0
    me:hide("tired")
    go("swim")
  end,
}
