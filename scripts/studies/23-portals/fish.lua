-- Now and then it makes for the drain. While the other room is away, the portal is shut and it only swims over it.
state "swim" {
  steer = { wander {}, separate { distance = 0.4 }, keep_out { "drain" }, contain {} },
  on = { after { between(10, 60), go = "leave" } },
}

state "leave" { steer = { seek { "drain", weight = 2 } }, on = { after { 12, go = "swim" } } }
