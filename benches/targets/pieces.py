"""The pieces that the benchmark runs, each as its files."""

import re
from pathlib import Path

Files = dict[str, str]
SHARED = Path(__file__).resolve().parents[3] / "shared"

# A second layer, whose `run` wakes each second, and reads and sets a feeling.
BUSY = """layer "mood" {}
state "muse" { layer = "mood", run = function(me)
  wait(random())
  while true do me.feelings.curiosity = me.feelings.curiosity * 0.99 wait(1) end
end }"""

# It queues among the minnows on every tick, and prints each longest wait, from when their `run`s have all begun.
# It sees no further than they do, which in the first release would slow them all.
PROBE = """backstage {}
senses { visitors = 3 }
state "watch" { run = function()
  wait(8)
  local most = -1
  while true do
    local before = now()
    wait()
    local late = math.round((now() - before) * 1000 - 1000 / 30)
    if late > most then most = late print("waited", late) end
  end
end }"""

FISH = """senses { range = 1, fov = 270 }
for i = 1, 10 do feelings { ['mood ' .. i] = between(0, 1) } traits { ['bent ' .. i] = between(0, 1) } end
for i = 1, 20 do state('state ' .. i) {
  steer = { separate { weight = 2, distance = 0.3 }, align {}, cohere { weight = 0.6 }, wander { weight = 0.4 } },
  drift = { ['mood 1'] = 0.05, ['mood 2'] = -0.05 } } end
"""

# Twenty leaves under four branches, whose zones overlap so that most creatures weigh them all.
TREE = """for branch = 1, 4 do local leaves = {}
  for i = branch * 5 - 4, branch * 5 do
    local strength = i <= 10 and 'mood ' .. i or 'bent ' .. i - 10
    table.insert(leaves, rule('leaf ' .. i) { strength = strength, go = 'state ' .. i })
  end
  rules { rule('branch ' .. branch) { zone = 'band ' .. branch, rules = leaves } } end"""

# Each action drives all three axes of every joint, and there is always a fade under way somewhere.
ACTOR = """for j = 1, 20 do joint('j' .. j) { on = j > 1 and 'j' .. j - 1 or nil } end
for group = 1, 3 do
  action_group('g' .. group) { weight = 0.7 }
  for variant = 1, 2 do
    local keys = { group = 'g' .. group }
    for j = 1, 20 do keys['j' .. j] = {
      roll = { -9, 9, by = noise(1) }, pitch = { -20, 20, by = sine(variant) }, yaw = { -5, 5, by = stride(1) } } end
    action('a' .. group .. variant)(keys)
  end
end
body { moves = 'walk' }
for v = 1, 2 do state('s' .. v) { act = { 'a1' .. v, 'a2' .. v, 'a3' .. v }, steer = { wander {} },
  on = { after { between(1, 2), go = 's' .. 3 - v } } } end"""

ACTORS = {"piece.lua": "room { size = { 50, 50 } } populate { 'actor', count = 1000 }", "actor.lua": ACTOR}

HEAP = {
    "piece.lua": "room { size = { 18, 18 } } populate { 'ball', count = 5000 }",
    "ball.lua": "body { solid = true } state 's' { steer = { seek { { 9, 9 } } } }",
}

# Two streams pass through each other, one to a square metre in all.
RADIUS, SPEED, SIDE = 0.2, 1.3, 100
CROSSING = {
    "piece.lua": f"room {{ size = {{ {SIDE}, {SIDE} }}, edges = 'open' }} populate {{ 'walker', count = 10000 }}",
    "walker.lua": f"body {{ radius = {RADIUS}, max_speed = {SPEED}, max_force = 100 }}"
    """ state 'choose' { run = function(me) go('walk', me.id % 2 == 0 and { 1e5, 0 } or { 0, 1e5 }) end }
    state 'walk' { steer = { seek { it, weight = 100 }, dodge { ahead = 1 } } }""",
}


def rules(tree: str) -> Files:
    bands = "for i = 1, 4 do zone('band ' .. i) { rect = { 0, i * 3 - 3, 50, 41 } } end"
    room = f"room {{ size = {{ 50, 50 }} }} populate {{ 'fish', count = 10000 }} {bands}"
    return {"piece.lua": room, "fish.lua": FISH + tree}


def crowd(count: int, script: str = "", output: str = "") -> Files:
    more = {"piece.lua": f"populate {{ 'probe' }} {output}", "minnow.lua": script}
    return {**shared("crowd", count, more), "probe.lua": PROBE}


def shared(name: str, count: int, more: Files | None = None) -> Files:
    """A shared piece that differs only in its count, and in what is added to the ends of its files."""
    texts = {path.name: path.read_text() for path in (SHARED / "pieces" / name).glob("*.lua")}
    resized = {file: re.sub(r"local count = \d+", f"local count = {count}", text) for file, text in texts.items()}
    return {file: f"{text}\n{(more or {}).get(file, '')}" for file, text in resized.items()}
