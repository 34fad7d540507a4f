// The page's sound output, and the piece's sounds, decoded or synthesized when they are first needed.

import { connection } from "../connection.js";
import { assetUrl } from "../render3d/asset-url.js";

const MAX_VOICES = 48;
const SAMPLE_RATE = 44100;

/** How long the last of some synthesized notes rings on. */
const RELEASE_SECONDS = 0.4;

export class Speakers {
  context = new AudioContext();
  /** Many at once must not clip. */
  output = new DynamicsCompressorNode(this.context);
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #buffers = new Map();
  #voices = 0;

  constructor() {
    this.output.connect(this.context.destination);
    // Browsers keep a page silent until it has been touched.
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => this.context.resume());
    connection.on("piece", () => this.#buffers.clear());
  }

  /**
   * @param {string} name
   * @param {number} gain
   * @param {number} pan
   */
  async playOnce(name, gain, pan) {
    const buffer = this.context.state === "running" && (await this.buffer(name));
    if (!buffer || this.#voices >= MAX_VOICES) return;
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source
      .connect(new GainNode(this.context, { gain }))
      .connect(new StereoPannerNode(this.context, { pan }))
      .connect(this.output);
    source.onended = () => this.#voices--;
    this.#voices++;
    source.start();
  }

  /** @param {string} name */
  buffer(name) {
    const audio = connection.piece.audio.find((clip) => clip.name === name);
    if (audio && !this.#buffers.has(name)) {
      const onError = () => void connection.emit("assetError", `the sound "${name}" cannot be played`);
      this.#buffers.set(name, (audio.file ? this.#decode(audio.file) : synthesize(audio)).catch(onError));
    }
    return this.#buffers.get(name);
  }

  /** @param {string} file */
  async #decode(file) {
    return this.context.decodeAudioData(await (await fetch(assetUrl(file))).arrayBuffer());
  }
}

/** @param {import("../protocol.js").Audio} audio */
async function synthesize({ notes, seconds, wave }) {
  const context = new OfflineAudioContext(1, Math.ceil((seconds + RELEASE_SECONDS) * SAMPLE_RATE), SAMPLE_RATE);
  const noteSeconds = seconds / notes.length;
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
