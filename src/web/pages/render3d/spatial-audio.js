// Plays the piece's sounds from where they are made, as heard from the camera.

import { link } from "../connection.js";
import { assetAddress } from "./models.js";

const VOICES = 48;

export class Sound {
  context = new AudioContext();
  /** Many at once must not clip. */
  output = new DynamicsCompressorNode(this.context);
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #buffers = new Map();
  #played = -1;
  #voices = 0;

  constructor() {
    this.output.connect(this.context.destination);
    // Browsers keep a page silent until it has been touched.
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => this.context.resume());
    link.on("welcome", () => (this.#played = -1));
    link.on("piece", () => this.#buffers.clear());
  }

  /**
   * @param {number[]} ear
   * @param {number[]} right
   */
  async play(ear, right) {
    const fresh = link.cues.sounds.filter(([tick]) => tick > this.#played);
    this.#played = fresh.at(-1)?.[0] ?? this.#played;
    for (const [, [name, at, loudness]] of this.context.state === "running" ? fresh : []) {
      const buffer = await this.#buffer(name)?.catch(() => link.emit("mishap", `the sound "${name}" cannot be played`));
      if (!buffer || this.#voices >= VOICES) continue;
      const offset = at.map((axis, index) => axis - ear[index]);
      const distance = Math.max(Math.hypot(...offset), 1);
      const pan = offset.reduce((sum, axis, index) => sum + axis * right[index], 0) / distance;
      const source = new AudioBufferSourceNode(this.context, { buffer });
      source
        .connect(new GainNode(this.context, { gain: Math.min(loudness / distance, 1) }))
        .connect(new StereoPannerNode(this.context, { pan }))
        .connect(this.output);
      source.onended = () => this.#voices--;
      this.#voices++;
      source.start();
    }
  }

  /** @param {string} name */
  #buffer(name) {
    const audio = link.bodies?.audio.find((one) => one.name === name);
    const decode = async (/** @type {string} */ file) =>
      this.context.decodeAudioData(await (await fetch(assetAddress(file))).arrayBuffer());
    if (audio && !this.#buffers.has(name)) this.#buffers.set(name, audio.file ? decode(audio.file) : perform(audio));
    return this.#buffers.get(name);
  }
}

/** @param {import("../protocol.js").Bodies["audio"][0]} audio */
function perform({ notes, seconds, wave }) {
  const [studio, each] = [
    new OfflineAudioContext(1, Math.ceil((seconds + 0.4) * 44100), 44100),
    seconds / notes.length,
  ];
  for (const [place, note] of [...notes.entries()].filter(([, note]) => note > 0)) {
    const [tone, level] = [
      new OscillatorNode(studio, { type: wave, frequency: 440 * 2 ** ((note - 69) / 12) }),
      new GainNode(studio, { gain: 0 }),
    ];
    level.gain
      .setTargetAtTime(0.8, place * each, 0.004)
      .setTargetAtTime(0, (place + 0.5) * each, Math.min(each / 4, 0.08));
    tone.connect(level).connect(studio.destination);
    tone.start(place * each);
  }
  return studio.startRendering();
}
