-- Hunger outweighs caution, until a visitor is close. Then `boost` makes the one word that matters win.
body { radius = 0.08, max_speed = 1, max_force = 12 }
senses { visitors = 3 }

state "feed" {
  steer = {
    seek { "food", weight = 1.5 },
    separate { distance = 0.4, weight = 2 },
    flee { "visitor", weight = 0.5, boost = 20, boost_within = 1.2 },
  },
}
