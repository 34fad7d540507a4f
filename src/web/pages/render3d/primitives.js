// The simple shapes that bodies are built of. Each shape is one instanced draw call.

import * as THREE from "../vendor/three.js";

const upright = (/** @type {THREE.BufferGeometry} */ geometry) => geometry.rotateX(Math.PI / 2);
const STAR = Array.from({ length: 10 }, (_, point) =>
  new THREE.Vector2(point % 2 ? 0.21 : 0.5, 0).rotateAround(new THREE.Vector2(), (point * Math.PI) / 5),
);

/** @type {Record<string, THREE.BufferGeometry>} Each fills a cube with sides of 1. */
const GEOMETRIES = {
  ball: upright(new THREE.SphereGeometry(0.5, 16, 10)),
  box: new THREE.BoxGeometry(),
  capsule: upright(new THREE.CapsuleGeometry(0.5, 2, 4, 12).scale(1, 1 / 3, 1)),
  cylinder: upright(new THREE.CylinderGeometry(0.5, 0.5, 1, 20)),
  cone: upright(new THREE.ConeGeometry(0.5, 1, 16)),
  star: new THREE.ExtrudeGeometry(new THREE.Shape(STAR), { depth: 1, bevelEnabled: false }).translate(0, 0, -0.5),
};

const [LIT, UNLIT] = [new THREE.MeshStandardMaterial({ roughness: 0.65 }), new THREE.MeshBasicMaterial()];

export class PrimitiveBatches extends THREE.Group {
  /** @type {Map<string, THREE.InstancedMesh>} */
  #batches = new Map();

  begin() {
    for (const batch of this.#batches.values()) {
      batch.count = 0;
      for (const changed of [batch.instanceMatrix, batch.instanceColor]) if (changed) changed.needsUpdate = true;
    }
  }

  /**
   * @param {string} shape
   * @param {THREE.Matrix4} matrix
   * @param {THREE.Color} color
   */
  draw(shape, matrix, color, isUnlit = false) {
    const key = isUnlit ? `${shape}!` : shape;
    let batch = this.#batches.get(key);
    if (!batch || batch.count === batch.instanceMatrix.count) {
      const [old, count] = [batch, batch?.count ?? 0];
      batch = Object.assign(new THREE.InstancedMesh(GEOMETRIES[shape], isUnlit ? UNLIT : LIT, count * 2 + 64), {
        count,
        castShadow: true,
        frustumCulled: false,
      });
      batch.setColorAt(0, color);
      batch.instanceMatrix.set(old?.instanceMatrix.array ?? []);
      batch.instanceColor?.set(old?.instanceColor?.array ?? []);
      old?.removeFromParent().dispose();
      this.add(batch);
      this.#batches.set(key, batch);
    }
    batch.setColorAt(batch.count, color);
    batch.setMatrixAt(batch.count++, matrix);
  }
}
