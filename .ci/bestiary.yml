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
  "door":
    any: true
  "obstacle":
    any: true
  "waypoint":
    any: true
  "terrain":
    any: true
  "flow":
    any: true
  "scent":
    any: true
  "populate":
    any: true
  "scene":
    any: true
  "values":
    any: true
  "show":
    any: true
  "tracker":
    any: true
  "tracking":
    any: true
  "mask":
    any: true
  "output":
    any: true
  "avatars":
    any: true
  "hours":
    any: true
  "portal":
    any: true
  "territory":
    any: true
  "sensor":
    any: true
  "body":
    any: true
  "routes":
    any: true
  "senses":
    any: true
  "feelings":
    any: true
  "traits":
    any: true
  "publish":
    any: true
  "on":
    any: true
  "state":
    any: true
  "layer":
    any: true
  "rules":
    any: true
  "rule":
    any: true
  "goal":
    any: true
  "criterion":
    any: true
  "offers":
    any: true
  "group":
    any: true
  "backstage":
    any: true
  "secret":
    any: true
  "toward":
    any: true
  "mine":
    any: true
  "acted":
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
  "inside":
    any: true
  "outside":
    any: true
  "apart":
    any: true
  "count":
    any: true
  "pair":
    any: true
  "level":
    any: true
  "feeling":
    any: true
  "touch":
    any: true
  "arrived":
    any: true
  "no_way":
    any: true
  "stuck":
    any: true
  "smell":
    any: true
  "overhear":
    any: true
  "hear":
    any: true
  "invited":
    any: true
  "dismissed":
    any: true
  "members":
    any: true
  "during":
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
  "start":
    any: true
  "call":
    any: true
  "cue":
    any: true
  "pick":
    any: true
  "use":
    any: true
  "test":
    any: true
  "tagged":
    any: true
  "choose":
    any: true
  "chance":
    any: true
  "random":
    any: true
  "now":
    any: true
  "distance":
    any: true
  "between":
    any: true
  "vec":
    any: true
  "lerp":
    any: true
  "clamp":
    any: true
  "remap":
    any: true
  "ease":
    any: true
  "noise":
    any: true
  "rgb":
    any: true
  "hsv":
    any: true
  "length":
    any: true
  "angle":
    any: true
  "turned":
    any: true
  "print":
    any: true
  "require":
    any: true
  "look":
    any: true
  "projector":
    any: true
  "preset":
    any: true
  "backdrop":
    any: true
  "foreground":
    any: true
  "mark":
    any: true
  "visitor_look":
    any: true
  "blackout":
    any: true
  "drawings":
    any: true
  "model":
    any: true
  "joint":
    any: true
  "part":
    any: true
  "gaze":
    any: true
  "action":
    any: true
  "action_group":
    any: true
  "sine":
    any: true
  "stride":
    any: true
  "keys":
    any: true
  "camera":
    any: true
  "scenery":
    any: true
  "audio":
    any: true
  "kind":
    any: true
  "thing":
    any: true
  "effect":
    any: true
  "hazard":
    any: true
  "causes":
    any: true
  "lights":
    any: true
  "fixture":
    any: true
  "midi":
    any: true
  "everyone":
    any: true
  "send":
    any: true
  "sound":
    any: true
  "emit":
    any: true
  "post":
    any: true
  "spawn":
    any: true
  "vanish":
    any: true
  "reward":
    any: true
  "offered":
    any: true
  "dismiss":
    any: true
  "open":
    any: true
  "close":
    any: true
  "is_open":
    any: true
  "move":
    any: true
  "random_point":
    any: true
  "lay":
    any: true
  "playing":
    any: true
  "cut_to":
    any: true
  "resume":
    any: true
  "get_value":
    any: true
  "set_value":
    any: true
  "set_fixture":
    any: true
  "aim_fixture":
    any: true
  "flash":
    any: true
  "fade_to":
    any: true
  "act":
    any: true
  "stop_acting":
    any: true
  "look_at":
    any: true
  "verdict":
    any: true
  "leave_mark":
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
  "pursue":
    any: true
  "evade":
    any: true
  "avoid":
    any: true
  "dodge":
    any: true
  "contain":
    any: true
  "keep_out":
    any: true
  "face":
    any: true
  "watch":
    any: true
  "orbit":
    any: true
  "hide":
    any: true
  "interpose":
    any: true
  "path":
    any: true
  "hug":
    any: true
  "formation":
    any: true
  "queue":
    any: true
  "depth":
    any: true
  "jump":
    any: true
  "climb":
    any: true
  "it":
    any: true
  "shared":
    any: true
  "vector":
    any: true
