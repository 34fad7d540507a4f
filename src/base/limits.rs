//! A limit on everything. The table in the reference is made from this list.

macro_rules! limits {
    ($($name:ident = $value:expr, $what:literal, $past:literal;)*) => {
        $(#[doc = $what] pub const $name: usize = $value;)*

        /// Each limit, what it counts, and what happens past it.
        pub const ALL: &[(usize, &str, &str)] = &[$(($name, $what, $past)),*];
    };
}

limits! {
    CREATURES = 2_000_000, "creatures alive", "`populate` is refused; `spawn` is an error";
    VISITORS = 10_000, "visitors at once", "newcomers are ignored, with a warning";
    FILES = 200, "Lua files in a piece", "refused";
    FILE_BYTES = 1 << 20, "bytes in a Lua file", "refused";
    NAME_BYTES = 64, "bytes in a name", "refused";
    DECLARED_VALUES = 100_000, "values in the declarations of one file", "refused";
    NESTING = 32, "tables within tables", "refused";
    STATES = 1000, "states in a species", "refused";
    LAYERS = 32, "layers in a species, with `\"main\"`", "refused";
    LIST_WORDS = 64, "words in a `steer` or `on` list", "refused";
    QUALITIES = 64, "feelings, or traits, in a species", "refused";
    GENERATIONS = 8, "levels of nested states", "refused";
    PARAMS = 4, "numbers, or targets, among the parameters of a state and its parents", "refused";
    VALUES = 64, "`values` in a piece", "refused";
    WATCHED_STATES = 64, "different states that events look for with `state =`", "refused";
    CALLS = 8, "`call`s within `call`s, in one layer", "an error";
    LOOK_MIXES = 2000, "ways in which the looks of a species' layers can be combined", "refused";
    PAIRS = 1000, "pairs of visitors that one `pair` event follows", "further ones are not noticed";
    RULES = 1000, "rules in a species", "refused";
    GOALS = 64, "goals in a species", "refused";
    CRITERIA = 1000, "criteria in a species", "refused";
    SCENES = 1000, "scenes", "refused";
    CLAUSES = 500, "clauses in a criterion, with those of criteria within it", "refused";
    MEANS = 64, "states that `bring` something about, in a species with goals", "refused";
    MEMBERS = 1000, "members of a group", "refused";
    NOTES = 256, "relationships, or learned weights, of one creature", "the one that was changed longest ago is forgotten";
    NEARBY = 1000, "creatures from `me:nearby`, or options for `pick`", "the nearest are given; `pick` is an error";
    EVERYONE = 10_000, "creatures from `everyone`", "an error";
    DECISIONS = 6, "decisions that a creature keeps", "the oldest is forgotten";
    TEST_SECONDS = 36_000, "seconds of piece time in one test", "it fails";
    CALL_STEPS = 2_000_000, "steps (calls and turns of a loop) in a file's top level, or in a function between waits",
        "stopped as a runaway";
    CALL_MILLISECONDS = 10, "milliseconds for a function between waits, under `run`", "stopped as a runaway";
    CALL_BYTES = 16 << 20, "bytes allocated by a file's top level, or by a function between waits",
        "stopped as a runaway";
    RUNAWAYS = 3, "runaways of one function", "it is switched off until the next save";
    TICK_STEPS = 500_000, "steps of Lua in a tick, under `sim`", "the other creatures wait their turn";
    LUA_BYTES = 256 << 20, "bytes held by all scripts, plus 4,096 a creature", "functions that allocate are stopped";
    MEMORY_ENTRIES = 2000, "entries in a creature's `memory` (a string counts once for each 64 bytes)",
        "an error, and the largest table is trimmed";
    SHARED_ENTRIES = 20_000, "entries in `shared`", "an error, and the largest table is trimmed";
    MESSAGE_ENTRIES = 256, "entries in a message's value", "`send` is an error";
    SENDS = 100_000, "messages sent in a tick", "`send` is an error";
    INBOX = 1024, "one-tick events waiting for one creature", "the newest are dropped, with a warning";
    QUEUED = 250_000, "messages delivered in a tick or waiting, plus two a creature", "the newest are dropped, with a warning";
    SPAWNS = 10_000, "`spawn`s in a tick", "`spawn` is an error";
    ASSETS = 2000, "pictures, frames and other files that a piece reads, beside its Lua", "refused";
    ASSET_BYTES = 32 << 20, "bytes in a plan, a model, a picture or a sound", "refused";
    VIDEO_BYTES = 256 << 20, "bytes in a video", "it is left out";
    PICTURE_PIXELS = 64_000_000, "pixels in a picture, with all its frames", "it is left out";
    FRAMES = 256, "frames in an animation", "it is left out";
    BACKDROPS = 16, "backdrops, or foregrounds", "refused";
    SHADER_INPUTS = 64, "inputs, or passes, of a shader", "it is left out";
    MARK_STYLES = 256, "kinds of mark", "refused";
    MARKS = 256, "marks left in a tick", "the rest are not shown";
    LABELS = 256, "creatures whose text is shown at once", "the rest have none";
    COLORED = 5000, "creatures that show a colour from `me:color` at once", "the rest have their look's";
    LABEL_BYTES = 200, "bytes in a creature's text, or in a cue's", "refused in a `look` and by `emit`; `me:label` cuts it short";
    LOOPS = 64, "creatures whose looping sounds are heard at once", "the quietest are left out";
    DRAWINGS = 500, "drawings that are kept, or that wait for approval", "refused";
    UPLOAD_BYTES = 16 << 20, "bytes in a drawing from a phone", "refused";
    SCANS = 20_000, "files in the folder that is watched for drawings", "the rest are not seen, with a warning";
    PIXELS = 36_000_000, "pixels in a plan or a heightmap", "refused";
    ELEMENTS = 200_000, "elements in an SVG, with those that `use` repeats", "refused";
    WALL_POINTS = 300_000, "points in a plan's walls, with curves made of short lines", "refused";
    WALL_CROSSINGS = 500_000, "places where the lines of an SVG plan cross, as judged from a sample", "refused";
    LANDMARKS = 1000, "zones, paths, masks, places or flows, of each", "refused";
    BARRIERS = 64, "doors, or obstacles", "refused";
    WAYPOINTS = 256, "waypoints", "refused";
    CORNERS = 100_000, "corners that one species' routes could bend at", "refused";
    LINKS = 8_000_000, "straight ways between those corners", "refused";
    ROUTE_WORK = 400_000, "steps of route finding in a tick", "the other creatures wait their turn";
    SCENTS = 16, "scents", "refused";
    SCENT_CELLS = 65_536, "cells of a scent", "they are made larger";
    CONTACTS = 24, "solid bodies that one meets in a tick", "the rest wait for a later tick";
    PRINT_BYTES = 4 << 20, "bytes printed in a tick", "the rest is dropped, with a warning";
    PROBLEMS = 100, "different errors, or warnings, shown between saves", "the rest are only counted";
    OUTSIDE_PROBLEMS = 20, "different problems with what comes from outside, shown between saves", "the rest are dropped";
    PAGES = 160, "pages open on the studio", "refused";
    FINGERS = 64, "pretend visitors from one page", "ignored";
    HISTORY_BYTES = 128 << 20, "bytes that the studio keeps for rewinding", "it keeps fewer moments, and then a shorter time";
    HISTORY_VERSIONS = 32, "saves, or changes of the walls, that the studio can rewind through", "it keeps a shorter time";
    JOINTS = 512, "joints in a body, or nodes in a model", "refused";
    PARTS = 512, "parts in a body", "refused";
    ACTIONS = 256, "actions in a species, or sounds in a piece", "refused";
    VERTICES = 2_000_000, "vertices in a model", "a box stands in for it";
    CLIP_VALUES = 16_000_000, "numbers in a model's clips, at 60 frames a second", "a box stands in for it";
    SOUNDS = 32, "sounds that pages are sent in a tick", "creatures still hear the rest";
    FLOW_VECTORS = 1_000_000, "vectors in a flow's table", "refused";
    AVATARS = 64, "creatures that are steered from outside", "the first is let go";
    KINDS = 256, "kinds", "refused";
    TERMS = 128, "kinds and facts that effects and hazards name", "refused";
    EFFECTS = 256, "effects", "refused";
    HAZARDS = 64, "hazards", "refused";
    THING_PARTS = 64, "parts of a thing, with their own parts", "refused";
    CASES = 256, "things handled in a tick, or events that are being searched for", "an error; the rest get their default";
    AFTERMATHS = 8, "effects that cause each other's events, within 2 s each", "the next is left out, with a warning";
    PRESETS = 256, "presets", "refused";
    PROJECTORS = 64, "projectors", "refused";
    TRACKERS = 64, "trackers heard at once, or declared", "ignored, with a warning; refused";
    TRACKED = 1000, "people from one tracker", "the rest are ignored, with a warning";
    SENSED = 200, "people whom the lidars together, or one camera, follow", "newcomers are not seen";
    BEAMS = 20_000, "beams in a lidar's scan", "refused";
    DEVICE_RECORDING_BYTES = 2_000_000_000, "bytes in a recording of a lidar or a camera", "it ends there";
    DEVICE_RECORDINGS = 100, "such recordings of one name", "no more are made, with a warning";
    PACKET_NESTING = 8, "OSC bundles within bundles", "the packet is dropped and counted";
    PACKETS_WAITING = 2048, "packets waiting to be read", "the newest are dropped and counted";
    CONTOUR_POINTS = 200, "points of a visitor's contour", "it is thinned";
    CIRCLES = 8, "circles that fill a contour", "the smallest are left out";
    OUTLINE_POINTS = 1000, "points in an outline that a program gives", "it is thinned";
    CONTROLS = 3000, "messages and tunings over OSC in a second", "dropped and counted";
    CONTROL_BYTES = 1024, "bytes in a text that comes over OSC", "the message is dropped and counted";
    CONTROL_VALUES = 32, "values in a message that comes over OSC", "it is dropped and counted";
    OUTPUTS = 256, "outputs", "refused";
    LIGHTS = 512, "`lights`, or `fixture`s", "refused";
    LAMPS = 100_000, "lamps", "refused";
    MIDI_BINDINGS = 1024, "`midi` bindings", "refused";
    PATTERN_BYTES = 256, "bytes in an OSC address pattern", "the message is dropped and counted";
    READERS = 64, "readers of one WebSocket output, or of OSCQuery's", "refused";
    PUBLISHED = 4, "values that a species publishes", "refused";
    CUES = 1000, "`emit`s in a tick", "`emit` is an error";
    UNREAD_CUES = 20_000, "cues that wait for a program to read its next frame", "the newest are dropped";
    STORED_BYTES = 2_000_000_000, "bytes in a snapshot or a journal, unpacked", "it counts as damaged";
    ROOMS = 256, "other rooms, or territories", "ignored; refused";
    PORTALS = 256, "portals, sensors or `hours`, of each", "refused";
    CROSSINGS = 128, "creatures that leave by one way in a tick", "the rest leave on a later tick";
    JOURNAL = 100_000, "parcels in a room's journal", "none comes or goes until snapshots have been written";
    COPIES = 20_000, "copies of other rooms' creatures", "the rest are not seen";
    RELAYED = 256, "messages and cues to other rooms, or `post`s, in a tick", "they stay in this room, with a warning; an error";
    MQTT_BYTES = 64 << 20, "bytes in an MQTT packet", "the connection is made afresh";
    MQTT_PART_BYTES = 60_000, "bytes of a post between rooms in one MQTT packet", "it is sent in parts";
    SENSOR_BYTES = 4096, "bytes from a sensor", "dropped, with a warning";
    TRACK_BYTES = 256 << 20, "bytes in a track file", "refused";
}
