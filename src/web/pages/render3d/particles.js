// Specks of light that rise and fade. The oldest is reused.

import * as THREE from "../vendor/three.js";

const [MOST, SECONDS] = [3000, 1.6];

function softDot() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const light = (pen.fillStyle = pen.createRadialGradient(16, 16, 2, 16, 16, 16));
  ["#fff", "#fff0"].forEach((color, stop) => light.addColorStop(stop, color));
  pen.fillRect(0, 0, 32, 32);
  return new THREE.CanvasTexture(canvas);
}

export class Sparks extends THREE.Points {
  #places = new THREE.BufferAttribute(new Float32Array(MOST * 3), 3);
  #colors = new THREE.BufferAttribute(new Float32Array(MOST * 4), 4);
  #velocities = new Float32Array(MOST * 3);
  #made = 0;

  constructor() {
    super(
      new THREE.BufferGeometry(),
      new THREE.PointsMaterial({
        size: 0.22,
        map: softDot(),
        vertexColors: true,
        transparent: true,
        depthWrite: false,
        blending: THREE.AdditiveBlending,
      }),
    );
    this.geometry.setAttribute("position", this.#places).setAttribute("color", this.#colors);
    this.frustumCulled = false;
  }

  /**
   * @param {THREE.Vector3} at
   * @param {THREE.Color} color
   * @param {number} count It need not be whole.
   */
  emit({ x, y, z }, { r, g, b }, count) {
    for (let left = count - Math.random(); left > 0; left--) {
      const spark = this.#made++ % MOST;
      this.#places.setXYZ(spark, x, y, z);
      this.#colors.setXYZW(spark, r, g, b, 1);
      this.#velocities.set([Math.random() * 1.6 - 0.8, Math.random() * 1.6 - 0.8, 0.3 + Math.random()], spark * 3);
    }
  }

  /** @param {number} seconds */
  update(seconds) {
    const count = Math.min(this.#made, MOST);
    for (let part = 0; part < count * 3; part++)
      this.#places.array[part] += this.#velocities[part] * seconds * this.#colors.getW((part / 3) | 0);
    for (let spark = 0; spark < count; spark++)
      this.#colors.setW(spark, Math.max(this.#colors.getW(spark) - seconds / SECONDS, 0));
    this.geometry.setDrawRange(0, count);
    this.#places.needsUpdate = this.#colors.needsUpdate = true;
  }
}
