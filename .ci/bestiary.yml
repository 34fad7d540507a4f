# Written by `bestiary words --format selene`.
base: lua51
globals:
  "room":
    any: true
  "zone":
    any: true
  "wall":
    any: true
  "place":
    any: true
  "populate":
    any: true
  "show":
    any: true
  "body":
    any: true
  "senses":
    any: true
  "feelings":
    any: true
  "traits":
    any: true
  "on":
    any: true
  "state":
    any: true
  "layer":
    any: true
  "after":
    any: true
  "every":
    any: true
  "see":
    any: true
  "lose":
    any: true
  "reach":
    any: true
  "enter":
    any: true
  "leave":
    any: true
  "feeling":
    any: true
  "touch":
    any: true
  "message":
    any: true
  "when":
    any: true
  "done":
    any: true
  "wait":
    any: true
  "go":
    any: true
  "choose":
    any: true
  "chance":
    any: true
  "random":
    any: true
  "send":
    any: true
  "spawn":
    any: true
  "vanish":
    any: true
  "now":
    any: true
  "distance":
    any: true
  "between":
    any: true
  "vec":
    any: true
  "print":
    any: true
  "require":
    any: true
  "separate":
    any: true
  "align":
    any: true
  "cohere":
    any: true
  "seek":
    any: true
  "flee":
    any: true
  "wander":
    any: true
  "arrive":
    any: true
  "follow":
    any: true
  "slow":
    any: true
  "travel":
    any: true
  "it":
    any: true
  "shared":
    any: true
  "vector":
    any: true
