// Plays the piece's sounds from where they are made, as heard from the camera.

import { Speakers } from "../audio/speakers.js";
import { connection } from "../connection.js";

export class SpatialAudio extends Speakers {
  #lastPlayedTick = -1;

  constructor() {
    super();
    connection.on("welcome", () => (this.#lastPlayedTick = -1));
  }

  /**
   * @param {number[]} listenerPosition
   * @param {number[]} right
   */
  play(listenerPosition, right) {
    const unplayed = connection.cues.sounds.filter(([tick]) => tick > this.#lastPlayedTick);
    this.#lastPlayedTick = unplayed.at(-1)?.[0] ?? this.#lastPlayedTick;
    for (const [, [name, position, loudness, listener]] of unplayed) {
      const offset = position.map((axis, index) => axis - listenerPosition[index]);
      const distance = Math.max(Math.hypot(...offset), 1);
      const pan = offset.reduce((sum, axis, index) => sum + axis * right[index], 0) / distance;
      // What is for one listener comes from nowhere.
      this.playOnce(name, Math.min(listener ? loudness : loudness / distance, 1), listener ? 0 : pan);
    }
  }
}
