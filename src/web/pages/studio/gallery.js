// The species that a new one can start from. PREY stands for the name of one that is already there.

export const GALLERY = [
  {
    name: "shy",
    summary: "Wanders, bolts from visitors, and waits before it trusts the room again.",
    count: 30,
    text: `body { radius = 0.1, max_speed = 0.8 }
senses { range = 1, visitors = 2 }

state "roam" {
  steer = { wander {}, separate { weight = 2, distance = 0.4 }, contain { margin = 0.8 } },
  on = { see { "visitor", go = "bolt" } },
}

state "bolt" {
  max_speed = 3,
  steer = { flee { it, weight = 4 }, separate { distance = 0.3 }, contain { margin = 0.8 } },
  on = { lose { it, go = "wait" } },
}

state "wait" {
  steer = { slow { weight = 2 }, separate { distance = 0.3 } },
  on = { see { "visitor", go = "bolt" }, after { 2, go = "roam" } },
}
`,
  },
  {
    name: "curious",
    summary: "Comes up to visitors and circles them, until it has had enough.",
    count: 20,
    text: `body { radius = 0.1, max_speed = 1 }
senses { range = 1, visitors = 4 }
feelings { boredom = 0 }

state "roam" {
  steer = { wander {}, separate { weight = 2, distance = 0.4 }, contain { margin = 0.8 } },
  on = { see { "visitor", go = "circle" } },
}

state "circle" {
  steer = { orbit { it, distance = between(0.6, 1.1), weight = 2 }, separate { weight = 2, distance = 0.3 } },
  drift = { boredom = 0.08 },
  on = { lose { it, go = "roam" }, feeling { "boredom", above = 0.9, go = "leave" } },
}

state "leave" {
  steer = { wander {}, separate { weight = 2, distance = 0.4 }, contain { margin = 0.8 } },
  drift = { boredom = -0.15 },
  on = { feeling { "boredom", below = 0.1, go = "roam" } },
}
`,
  },
  {
    name: "flocking",
    summary: "Moves as one body with its neighbours, and parts round visitors.",
    count: 150,
    text: `body { radius = 0.06, max_speed = 1.4 }
senses { range = 1, fov = 270, visitors = 1.2 }

state "flock" {
  steer = {
    separate { weight = 2, distance = 0.3 },
    align {},
    cohere { weight = 0.6 },
    wander { weight = 0.5 },
    flee { "visitor", weight = 3 },
    contain { margin = 1 },
  },
}
`,
  },
  {
    name: "hunting",
    summary: "Prowls, chases the piece's first species or else visitors, and rests when it is tired.",
    count: 2,
    text: `body { radius = 0.25, max_speed = 0.6 }
senses { range = 3, fov = 200, visitors = 3 }

state "prowl" {
  steer = { wander {}, separate { distance = 1 }, contain { margin = 1 } },
  on = { see { PREY, go = "chase" } },
}

state "chase" {
  max_speed = 2.2,
  steer = { pursue { it, weight = 3 }, contain { margin = 0.6 } },
  on = { reach { it, go = "rest" }, lose { it, go = "prowl" }, after { 4, go = "rest" } },
}

state "rest" {
  steer = { slow {} },
  on = { after { between(3, 6), go = "prowl" } },
}
`,
  },
  { name: "blank", summary: "Nothing yet. You add its states.", count: 50, text: "" },
];
