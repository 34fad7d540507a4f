state "roam" { steer = { wander {}, separate { distance = 0.5 }, contain {} } }
state "feed" {
  steer = { orbit { it, distance = 0.8, weight = 3 }, separate { distance = 0.4 } },
  on = { after { 8, go = "roam" } },
}
