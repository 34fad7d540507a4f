// Plays the piece's sounds from where they are made, as heard from the camera.

import { connection } from "../connection.js";
import { assetUrl } from "./asset-url.js";

const MAX_VOICES = 48;

export class SpatialAudio {
  context = new AudioContext();
  /** Many at once must not clip. */
  output = new DynamicsCompressorNode(this.context);
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #buffers = new Map();
  #lastPlayedTick = -1;
  #voices = 0;

  constructor() {
    this.output.connect(this.context.destination);
    // Browsers keep a page silent until it has been touched.
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => this.context.resume());
    connection.on("welcome", () => (this.#lastPlayedTick = -1));
    connection.on("piece", () => this.#buffers.clear());
  }

  /**
   * @param {number[]} listenerPosition
   * @param {number[]} right
   */
  async play(listenerPosition, right) {
    const unplayed = connection.cues.sounds.filter(([tick]) => tick > this.#lastPlayedTick);
    this.#lastPlayedTick = unplayed.at(-1)?.[0] ?? this.#lastPlayedTick;
    for (const [, [name, position, loudness]] of this.context.state === "running" ? unplayed : []) {
      const buffer = await this.#buffer(name)?.catch(() =>
        connection.emit("assetError", `the sound "${name}" cannot be played`),
      );
      if (!buffer || this.#voices >= MAX_VOICES) continue;
      const offset = position.map((axis, index) => axis - listenerPosition[index]);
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
    const audio = connection.bodies?.audio.find((clip) => clip.name === name);
    const decode = async (/** @type {string} */ file) =>
      this.context.decodeAudioData(await (await fetch(assetUrl(file))).arrayBuffer());
    if (audio && !this.#buffers.has(name)) this.#buffers.set(name, audio.file ? decode(audio.file) : synthesize(audio));
    return this.#buffers.get(name);
  }
}

/** @param {import("../protocol.js").SceneDescription["audio"][0]} audio */
function synthesize({ notes, seconds, wave }) {
  const [context, noteSeconds] = [
    new OfflineAudioContext(1, Math.ceil((seconds + 0.4) * 44100), 44100),
    seconds / notes.length,
  ];
  for (const [index, note] of [...notes.entries()].filter(([, note]) => note > 0)) {
    const [oscillator, envelope] = [
      new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** ((note - 69) / 12) }),
      new GainNode(context, { gain: 0 }),
    ];
    envelope.gain
      .setTargetAtTime(0.8, index * noteSeconds, 0.004)
      .setTargetAtTime(0, (index + 0.5) * noteSeconds, Math.min(noteSeconds / 4, 0.08));
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(index * noteSeconds);
  }
  return context.startRendering();
}
