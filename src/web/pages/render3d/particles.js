// Glowing particles that rise and fade. They are kept in a ring buffer, so the oldest is reused.

import * as THREE from "../vendor/three.js";

const [MAX_PARTICLES, LIFETIME_SECONDS] = [3000, 1.6];

function softDotTexture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const gradient = (context.fillStyle = context.createRadialGradient(16, 16, 2, 16, 16, 16));
  ["#fff", "#fff0"].forEach((color, stop) => gradient.addColorStop(stop, color));
  context.fillRect(0, 0, 32, 32);
  return new THREE.CanvasTexture(canvas);
}

export class Particles extends THREE.Points {
  #positions = new THREE.BufferAttribute(new Float32Array(MAX_PARTICLES * 3), 3);
  #colors = new THREE.BufferAttribute(new Float32Array(MAX_PARTICLES * 4), 4);
  #velocities = new Float32Array(MAX_PARTICLES * 3);
  #emitted = 0;

  constructor() {
    super(
      new THREE.BufferGeometry(),
      new THREE.PointsMaterial({
        size: 0.22,
        map: softDotTexture(),
        vertexColors: true,
        transparent: true,
        depthWrite: false,
        blending: THREE.AdditiveBlending,
      }),
    );
    this.geometry.setAttribute("position", this.#positions).setAttribute("color", this.#colors);
    this.frustumCulled = false;
  }

  /**
   * @param {THREE.Vector3} at
   * @param {THREE.Color} color
   * @param {number} count A fraction is the chance of one more.
   */
  emit({ x, y, z }, { r, g, b }, count) {
    for (let left = count - Math.random(); left > 0; left--) {
      const particle = this.#emitted++ % MAX_PARTICLES;
      this.#positions.setXYZ(particle, x, y, z);
      this.#colors.setXYZW(particle, r, g, b, 1);
      this.#velocities.set([Math.random() * 1.6 - 0.8, Math.random() * 1.6 - 0.8, 0.3 + Math.random()], particle * 3);
    }
  }

  /** @param {number} seconds */
  update(seconds) {
    const count = Math.min(this.#emitted, MAX_PARTICLES);
    for (let index = 0; index < count * 3; index++)
      this.#positions.array[index] += this.#velocities[index] * seconds * this.#colors.getW((index / 3) | 0);
    for (let particle = 0; particle < count; particle++)
      this.#colors.setW(particle, Math.max(this.#colors.getW(particle) - seconds / LIFETIME_SECONDS, 0));
    this.geometry.setDrawRange(0, count);
    this.#positions.needsUpdate = this.#colors.needsUpdate = true;
  }
}
