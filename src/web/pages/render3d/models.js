// glTF bodies: loaded once for each version of the file, copied for each creature, and posed by animation channels.

import * as THREE from "../vendor/three.js";
import { assetUrl } from "./asset-url.js";
import { setFromRotationVector } from "./rotation.js";

/** A node's rest transform, and what converts rotations and translations from the body's axes to the node's. */
class RestPose {
  /** @param {THREE.Object3D} node */
  constructor(node) {
    this.position = node.position.clone();
    this.quaternion = node.quaternion.clone();
    this.scale = node.scale.clone();
    this.rotationFromBody = node.getWorldQuaternion(new THREE.Quaternion()).invert();
    this.translationFromBody = new THREE.Matrix3()
      .setFromMatrix4(node.parent?.matrixWorld ?? new THREE.Matrix4())
      .invert();
  }
}

export class Model {
  /** @type {RestPose[]} By node. */
  restPoses = [];
  root = new THREE.Group();

  /**
   * @param {NonNullable<import("../protocol.js").Rig["model"]>} model
   * @returns {Promise<Model>}
   */
  static async load({ file, placement }) {
    const gltf = await new THREE.GLTFLoader().loadAsync(assetUrl(file));
    const [model, placed] = [new Model(), new THREE.Group()];
    placed.applyMatrix4(new THREE.Matrix4().fromArray(placement));
    model.root.add(placed.add(gltf.scene)).updateMatrixWorld(true);
    gltf.scene.traverse((object) => {
      const node = gltf.parser.associations.get(object)?.nodes;
      Object.assign(object, { castShadow: true, frustumCulled: false });
      if (node !== undefined) model.restPoses[(object.userData.node = node)] = new RestPose(object);
    });
    return model;
  }

  dispose() {
    this.root.traverse((object) => {
      if (!(object instanceof THREE.Mesh)) return;
      [object.geometry, object.material, ...Object.values(object.material)].forEach((resource) =>
        resource?.dispose?.(),
      );
    });
  }
}

const [vector, rotation] = [new THREE.Vector3(), new THREE.Quaternion()];

export class ModelInstance {
  /** @type {THREE.Object3D[]} */
  nodes = [];

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.root = Object.assign(THREE.clone(model.root), { matrixAutoUpdate: false });
    this.root.traverse((object) => "node" in object.userData && (this.nodes[object.userData.node] = object));
  }

  /**
   * @param {THREE.Matrix4} bodyMatrix
   * @param {Float32Array} joints For each joint: a rotation vector, a translation, and its scale minus 1.
   */
  pose(bodyMatrix, joints) {
    this.nodes.forEach((node, index) => {
      const rest = this.model.restPoses[index];
      node.quaternion.multiplyQuaternions(
        rest.quaternion,
        setFromRotationVector(rotation, vector.fromArray(joints, index * 9).applyQuaternion(rest.rotationFromBody)),
      );
      node.position.addVectors(
        rest.position,
        vector.fromArray(joints, index * 9 + 3).applyMatrix3(rest.translationFromBody),
      );
      node.scale.multiplyVectors(rest.scale, vector.fromArray(joints, index * 9 + 6).addScalar(1));
    });
    this.root.matrix.copy(bodyMatrix);
    this.root.updateMatrixWorld(true);
  }

  /**
   * @param {number} node
   * @param {number} target
   * @param {number} weight
   */
  morph(node, target, weight) {
    const meshes = [
      this.nodes[node],
      ...(this.nodes[node]?.children.filter((child) => !("node" in child.userData)) ?? []),
    ];
    for (const mesh of meshes)
      if (mesh instanceof THREE.Mesh && mesh.morphTargetInfluences) mesh.morphTargetInfluences[target] = weight;
  }

  dispose() {
    this.root.removeFromParent().traverse((object) => /** @type {any} */ (object).skeleton?.dispose());
  }
}
