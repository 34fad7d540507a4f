// Plays the sounds that are made in one projector's part of the floor, panned from its left to its right.

import { connection } from "../connection.js";
import { Speakers } from "./speakers.js";

/** A sound fades to nothing over this many metres outside the projector's part. */
const REACH = 2;

/** The time constant with which a loop follows its volume and its place. */
const SMOOTHING_SECONDS = 0.1;

/** A loop that has been silent for this long is stopped. */
const LINGER_SECONDS = 1;

class Loop {
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  /** @type {unknown} */
  #buffer;
  lastHeard = 0;

  /** @param {Speakers} speakers */
  constructor({ context, output }) {
    this.context = context;
    this.volume = new GainNode(context, { gain: 0 });
    this.panner = new StereoPannerNode(context);
    this.volume.connect(this.panner).connect(output);
  }

  /**
   * Does nothing if that is what plays already.
   * @param {Promise<AudioBuffer | undefined> | undefined} pending
   * @param {number} loopEnd In seconds, or 0 for all of it.
   */
  async play(pending, loopEnd) {
    if (pending === this.#buffer) return;
    this.#buffer = pending;
    const buffer = await pending;
    if (!buffer || pending !== this.#buffer) return;
    this.#source?.stop();
    this.#source = new AudioBufferSourceNode(this.context, { buffer, loop: true, loopEnd });
    this.#source.connect(this.volume);
    this.#source.start();
  }

  /**
   * @param {number} gain
   * @param {number} [pan]
   */
  aim(gain, pan) {
    const now = this.context.currentTime;
    this.volume.gain.setTargetAtTime(gain, now, SMOOTHING_SECONDS);
    if (pan !== undefined) this.panner.pan.setTargetAtTime(pan, now, SMOOTHING_SECONDS);
    if (gain > 0) this.lastHeard = now;
  }

  stop() {
    this.#buffer = undefined;
    this.#source?.stop();
    this.panner.disconnect();
  }
}

export class ProjectorAudio {
  /** @type {number[] | undefined} The projector's x, y, width and depth. */
  rect;
  /** @type {Speakers | undefined} A piece with no sounds leaves the sound card alone. */
  #speakers;
  /** @type {Map<string, Loop>} One voice for each sound, however many creatures make it. */
  #loops = new Map();

  constructor() {
    connection.on("piece", () => connection.piece.audio.length && (this.#speakers ??= new Speakers()));
    connection.on("status", () => connection.isLive || this.#playLoops([]));
    connection.on("effects", () => {
      for (const [name, position, loudness] of connection.effects.events.flatMap(({ sounds }) => sounds)) {
        const { gain, pan } = this.#heard(position, Math.min(loudness, 1));
        if (gain > 0) this.#speakers?.playOnce(name, gain, pan);
      }
      this.#playLoops(connection.effects.loops);
    });
  }

  /**
   * @param {number[] | null} position
   * @param {number} volume
   */
  #heard(position, volume) {
    if (!position || !this.rect) return { gain: position ? 0 : volume, pan: 0 };
    const [[x, y], [left, low, width, depth]] = [position, this.rect];
    const outside = Math.hypot(Math.max(left - x, x - left - width, 0), Math.max(low - y, y - low - depth, 0));
    const pan = Math.max(-1, Math.min(((x - left) / width) * 2 - 1, 1));
    return { gain: volume * Math.max(1 - outside / REACH, 0), pan };
  }

  /** @param {import("../protocol.js").Effects["loops"]} sounding */
  #playLoops(sounding) {
    const speakers = this.#speakers;
    if (speakers?.context.state !== "running") return;
    /** @type {Map<string, { power: number, moment: number }>} Unrelated sounds add by their power. */
    const mixes = new Map();
    for (const [name, position, volume] of sounding) {
      const [{ gain, pan }, { power, moment }] = [
        this.#heard(position, volume),
        mixes.get(name) ?? { power: 0, moment: 0 },
      ];
      if (gain > 0) mixes.set(name, { power: power + gain ** 2, moment: moment + pan * gain ** 2 });
    }
    for (const { name, file, seconds } of connection.piece.audio) {
      const mix = mixes.get(name);
      if (!mix) continue;
      const loop = this.#loops.get(name) ?? new Loop(speakers);
      this.#loops.set(name, loop);
      loop.play(speakers.buffer(name), file ? 0 : seconds);
      loop.aim(Math.min(Math.sqrt(mix.power), 1), mix.moment / mix.power);
    }
    for (const [name, loop] of this.#loops) {
      if (mixes.has(name)) continue;
      loop.aim(0);
      if (speakers.context.currentTime - loop.lastHeard < LINGER_SECONDS) continue;
      loop.stop();
      this.#loops.delete(name);
    }
  }
}
