// What the server sends. docs/reference/formats.md describes it. Property names are the keys on the wire.

/** @typedef {[number, number]} Point */
/** @typedef {[string, number] | null} SourceLocation A file and a line. */

/**
 * A number of the piece that can be tuned while it runs.
 * @typedef {object} Knob
 * @property {string} name
 * @property {string | null} alias An older name that still works.
 * @property {number} declared
 * @property {Point} range What a slider spans.
 * @property {Point} limits
 * @property {boolean} whole
 * @property {boolean} written It is not a default.
 * @property {string} unit
 * @property {string} summary
 * @property {SourceLocation} place
 */

/**
 * @typedef {object} Species
 * @property {string} name
 * @property {number} firstLook A look is one state of one species, numbered through the whole piece.
 * @property {boolean} unseen Its creatures are not drawn.
 * @property {{ name: string, layer: number, parent: number | null, place: SourceLocation }[]} states
 * @property {{ from: number | null, to: number, label: string, place: SourceLocation }[]} links Transitions between states.
 * @property {{ from: number, label: string, place: SourceLocation }[]} toRules Events with `go = rules`.
 * @property {{ name: string, first: number }[]} layers
 * @property {{ name: string, depth: number, place: SourceLocation }[]} rules
 * @property {string[]} feelings
 * @property {string[]} traits
 * @property {string[]} actions
 */

/** @typedef {{ size: number[], columns: number, durations: number[], isPixelArt: boolean }} Picture `size` is of one frame. */
/** @typedef {{ name: string, file: string | null, notes: number[], seconds: number, wave: OscillatorType }} Audio */

/**
 * An ISF file.
 * @typedef {object} Shader
 * @property {string} file
 * @property {string} source
 * @property {string | null} vertex
 * @property {{ name: string, kind: string, default: number[] }[]} inputs
 * @property {{ target: string | null, isFloat: boolean, width: string | number | null, height: string | number | null }[]} passes
 */

/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {Knob[]} knobs
 * @property {Species[]} species
 * @property {string[]} presets
 * @property {[number, number][][]} presetValues For each preset, the knobs that a fade to it sets, and to what.
 * @property {{ strips: { name: string, output: string, places: Point[] }[], fixtures: { name: string, output: string }[] }} lights
 * @property {MidiBinding[]} midi
 * @property {string[]} messages
 * @property {Record<number, Picture>} pictures By key. Any other key is a visitor's drawing.
 * @property {Record<string, Shader>} shaders By file.
 * @property {Audio[]} audio
 */

/**
 * @typedef {object} MidiBinding
 * @property {"knob" | "message" | "preset" | "cue"} kind
 * @property {string} name
 * @property {number | null} channel
 * @property {number | null} cc
 * @property {number | null} note
 * @property {Point | null} range
 * @property {number | null} seconds
 */

/**
 * The `lamps` message, which comes before each frame.
 * @typedef {object} Lamps
 * @property {string[]} strips A red, a green and a blue byte for each lamp, in base 64.
 * @property {{ at: number[] | null, color: number[], target: number[] | null }[]} fixtures
 */

/**
 * How a look shows its picture.
 * @typedef {object} PictureLook
 * @property {string | null} multiplier
 * @property {string} facing
 * @property {Point} anchor
 * @property {"freely" | "mirror" | "never"} turn
 * @property {number} tilt
 * @property {number | null} fps
 * @property {number} stride
 * @property {boolean} once
 * @property {string} bend
 * @property {number} bending
 * @property {number} beat
 * @property {boolean} isTinted
 */

/**
 * @typedef {object} Look
 * @property {number} state The look of its main state. It is another, if other layers have a part in this one.
 * @property {"fish" | "dot" | "ray" | "snake"} shape
 * @property {number[] | null} box The length, width and height of a body that is one.
 * @property {boolean} isFigure It is a thing or a walking actor, which no fish could stand for.
 * @property {number} radius
 * @property {number} length
 * @property {string} color In the studio.
 * @property {string} shown On a projector.
 * @property {string} tint
 * @property {PictureLook} image
 * @property {number} fade
 * @property {number} order
 * @property {boolean} isAdditive
 * @property {string | null} text
 * @property {string} textColor
 * @property {number} textSize
 */

/**
 * A backdrop or a foreground. It has a colour, a picture, a video or a shader, or none if its file is missing.
 * @typedef {object} Layer
 * @property {number} [scent] Its colour shows only where this is.
 * @property {string} name
 * @property {number[]} rect
 * @property {number} order
 * @property {number} opacity
 * @property {boolean} isAdditive
 * @property {string} [color]
 * @property {number} [picture]
 * @property {string} [video]
 * @property {number} [edition] It changes when the video does.
 * @property {string} [shader]
 * @property {Record<string, { numbers?: number[], picture?: number, scent?: number }>} [values] The shader's inputs.
 */

/**
 * @typedef {object} MarkStyle
 * @property {"ring" | "dot" | "glow"} shape
 * @property {number} picture Or 0.
 * @property {string} color
 * @property {number} size
 * @property {number} grows
 * @property {number} seconds
 * @property {number} count
 * @property {number} scatter
 * @property {number} opacity
 * @property {Point} drift
 * @property {number} order
 * @property {boolean} isAdditive
 */

/**
 * @typedef {object} Projection
 * @property {Layer[]} layers
 * @property {MarkStyle[]} marks
 * @property {{ color: string, size: number, opacity: number } | null} halo
 * @property {{ hidden: number[], shown: number[], picture: number | null }} blackout Zones, by index.
 */

/**
 * The `effects` message, which comes before each frame.
 * @typedef {object} Effects
 * @property {[number, number[]][]} colors Ids, each with a red, green and blue of its own from 0 to 255.
 * @property {[number, string][]} labels By id.
 * @property {[string, number[] | null, number][]} loops Each sound, its place and its volume.
 * @property {Record<number, { columns: number, levels: string }>} scents A byte for each cell, in base 64.
 * @property {{ tick: number, marks: number[][], sounds: [string, number[], number][] }[]} events Only new ones. A mark
 * is its style, x, y, heading in degrees and size.
 */

/** @typedef {{ name: string, rect: number[] | null, corners: Point[] | null, soft: number[] | null, gamma: number }} Projector */
/** @typedef {{ values: number[], looks: Look[], projectors: Projector[], painted: [number, string][], projection: Projection }} TunedValues The `numbers` message. */
/** @typedef {{ low: number[], size: number[], walled: boolean, walls: Point[][], solids: Point[][] }} Room */

/**
 * A zone, a path, a mask, a door or an obstacle.
 * @typedef {object} Zone
 * @property {string} name
 * @property {"area" | "path" | "mask" | "open" | "closed"} role
 * @property {Point} middle
 * @property {number} [radius]
 * @property {Point[]} [outline] It ends where it starts if it has an inside.
 */

/** @typedef {{ zones: Zone[], places: { name: string, position: number[] }[], flows: [Point, Point][] }} Landmarks */
/** @typedef {{ error: boolean, title: string, text: string, fix: string, count: number, place: SourceLocation }} Problem */
/** @typedef {{ name: string, columns: number, levels: number[] }} Heatmap */

/**
 * @typedef {object} Tracker
 * @property {string} name
 * @property {string} dialect
 * @property {boolean} alive
 * @property {string | null} problem Why nobody is understood in what it sends.
 * @property {number} packets
 * @property {number} count
 * @property {[number, Point, Point][]} people Each id, what the tracker says, and where in the room that is.
 * @property {string | null} calibration
 */

/**
 * The `figures` message.
 * @typedef {object} Stats
 * @property {number} tick
 * @property {number} since The earliest tick that can be rewound to.
 * @property {boolean} [isPast] The counts are of the moment that the page has gone back to.
 * @property {string[]} aligning The projectors that show a test grid.
 * @property {[string, Point][]} screens The projectors whose pages are open, with their pixels.
 * @property {number} pace The playback speed, or 0 while paused.
 * @property {string | null} scene
 * @property {number[]} census The number of creatures in each look.
 * @property {[number, number, number][]} traffic State transitions: from a look, to a look, and how many a second.
 * @property {[string, number][]} phases In milliseconds a tick, as are the scripts.
 * @property {[SourceLocation, number][]} scripts
 * @property {{ tick: number, from: number, to: string, name: string, value: string }[]} letters Recent messages to creatures.
 * @property {InterceptedEvent[]} verdicts The latest first.
 * @property {Tracker[]} trackers
 * @property {number} dropped
 * @property {[number, string, string][]} log Each new line's serial number, kind and text.
 * @property {{ routes?: Point[][], scents?: Heatmap[], "creature heat"?: Heatmap[], "visitor heat"?: Heatmap[] }} overlays
 */

/**
 * @typedef {object} InterceptedEvent An event that was intercepted, and the causal chains that were considered.
 * @property {number} tick
 * @property {string} event
 * @property {string} thing
 * @property {number[]} at
 * @property {string} outcome
 * @property {number} disruption
 * @property {[number, { effect: string, thing: string, at: number[], to: number[] | null }[]][]} chains With their scores.
 */

/**
 * @typedef {object} Inspection
 * @property {number} id
 * @property {number} herd The index of its species.
 * @property {{ state: number, seconds: number, it: string, itAt: number[] | null }[]} layers
 * @property {number[]} feelings
 * @property {number[]} traits
 * @property {number[]} position
 * @property {number[]} forward
 * @property {{ range: number, visitors: number, fov: number }} senses
 * @property {{ word: string, force: number[], feelers: number[][], place: SourceLocation }[] | null} pulls Steering forces.
 * @property {Point[][]} routes
 * @property {(number | null)[]} strengths By rule. Null where the rule's gate is shut.
 * @property {number | null} winner
 */

/**
 * The `story` message: the selected creature's recent past.
 * @typedef {object} CreatureHistory
 * @property {number} id
 * @property {number} herd The index of its species.
 * @property {number} tick
 * @property {number[]} states
 * @property {{ tick: number, what: string, cause: string, scores: [string, number][], place: SourceLocation }[]} decisions
 * @property {[number, number[]][]} course Ticks, the latest first, each with the feelings from 0 to 255.
 */

/**
 * @typedef {object} Rig
 * @property {{ file: string, placement: number[], nodes: number } | null} model
 * @property {boolean} placeholder
 * @property {{ parent: number | null, at: number[] }[]} joints The model's nodes come first.
 * @property {{ shape: string, joint: number | null, size: number[], at: number[], turn: number[], color: string | null, shines: boolean }[]} parts
 * @property {[number, number][]} channels Each joint and axis.
 */

/**
 * The `bodies` message: what the 3D view needs to build its scene.
 * @typedef {object} SceneDescription
 * @property {Rig[]} rigs
 * @property {number} edition It changes when a model, a picture or a sound does.
 * @property {Audio[]} audio
 * @property {string | null} sky
 * @property {string | null} ground
 * @property {string | null} texture
 * @property {number} fog
 * @property {number} sun
 * @property {number} walls
 */

/** @typedef {{ name: string, eye: number[], aim: number[], fov: number, glide: number }} CameraShot */

/**
 * The `cues` message.
 * @typedef {object} CamerasAndSounds
 * @property {CameraShot[]} cameras
 * @property {[number, [string, number[], number, number | null]][]} sounds Each with its tick, and last whom it is only for.
 * @property {number | null} [avatar] The id of this page's.
 * @property {string[] | null} [menu] What that could do with what it has pointed at.
 * @property {{ room: string, address: string | null }} [away] Where a participant's avatar has gone.
 */

/**
 * Offsets into a creature's record in a frame of poses. `herd` is the index of its species, `at` is x, y and z, and
 * `sparks` is particles a second. Its animation channels come last.
 */
export const POSE = {
  id: 0,
  herd: 1,
  look: 2,
  at: 3,
  heading: 6,
  climb: 7,
  bank: 8,
  tinted: 9,
  size: 10,
  light: 11,
  lift: 12,
  sparks: 13,
  channels: 14,
};

/** @typedef {{ path: string, before: string | null, after: string | null, leftOut?: string[] }} FileChange `leftOut` names knobs. */

/** The sizes of a frame's header and records, in 32-bit words. */
export const [HEADER, CREATURE, CIRCLE, PICTURE] = [6, 6, 4, 2];

export const TICKS_PER_SECOND = 30;

/** The metres at which a creature's distance starts again. */
export const ODOMETER = 1000;

/** A packed frame, read in place. */
export class Frame {
  /** @param {ArrayBuffer} bytes */
  constructor(bytes) {
    /** The frame's words as unsigned integers. */
    this.whole = new Uint32Array(bytes);
    /** The same words as floats. */
    this.real = new Float32Array(bytes);
    this.tick = this.whole[1];
    this.creatures = this.whole[2];
    this.visitors = this.whole[3];
    this.flash = this.real[5];
    /** Where the creatures' records end. */
    this.end = HEADER + this.creatures * CREATURE;
    const circlesEnd = this.end + this.whole[4] * CIRCLE;
    /** Where each creature's picture and distance are, or 0 if the piece has no pictures. */
    this.pictures = this.whole.length > circlesEnd ? circlesEnd : 0;
  }

  /** @param {(id: number, x: number, y: number) => void} visit */
  eachCreature(visit) {
    for (let offset = HEADER; offset < this.end; offset += CREATURE)
      visit(this.whole[offset], this.real[offset + 2], this.real[offset + 3]);
  }

  /** @param {(id: number, x: number, y: number, radius: number) => void} visit */
  eachCircle(visit) {
    const { whole, real } = this;
    for (let offset = this.end; offset < this.end + whole[4] * CIRCLE; offset += CIRCLE)
      visit(whole[offset], real[offset + 1], real[offset + 2], real[offset + 3]);
  }
}
