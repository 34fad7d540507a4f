// Every creature's body, light and particles, interpolated between the last two frames. Visitors are drawn here too.

import { connection } from "../connection.js";
import { POSE } from "../protocol.js";
import * as THREE from "../vendor/three.js";
import { Model, ModelInstance } from "./models.js";
import { Particles } from "./particles.js";
import { PrimitiveBatches } from "./primitives.js";
import { setFromRotationVector } from "./rotation.js";
import { groundHeight } from "./terrain.js";

/** Beyond these limits, a creature has a primitive for a body, or no light. */
const [MAX_MODEL_INSTANCES, MAX_LIGHTS] = [200, 8];
const DEGREE = Math.PI / 180;

const [vector, size, rotation, angles] = [
  new THREE.Vector3(),
  new THREE.Vector3(),
  new THREE.Quaternion(),
  new THREE.Euler(),
];
const [bodyMatrix, partMatrix, color, tint] = [
  new THREE.Matrix4(),
  new THREE.Matrix4(),
  new THREE.Color(),
  new THREE.Color(),
];
const VISITOR_COLOR = new THREE.Color("#f4efe6");

export class CreatureGroup extends THREE.Group {
  /** @type {Map<number, Float32Array>} Each creature's interpolated record, by id. */
  poses = new Map();
  /** @type {Map<number, Float32Array>[]} The frame before, and the latest. */
  #frames = [new Map(), new Map()];
  #primitives = new PrimitiveBatches();
  #particles = new Particles();
  /** @type {THREE.PointLight[]} */
  #lights = [];
  /** @type {Map<string, { model?: Model }>} */
  #models = new Map();
  /** @type {Map<number, ModelInstance>} */
  modelInstances = new Map();
  /** @type {(ReturnType<CreatureGroup["prepareRig"]>)[]} By species. */
  #preparedRigs = [];
  /** @type {THREE.Matrix4[]} */
  #jointMatrices = [];

  constructor() {
    super();
    this.add(this.#primitives, this.#particles);
  }

  /** @param {import("../protocol.js").SceneDescription} scene */
  setRigs({ rigs, edition }) {
    const [old, before] = [this.#models, this.#preparedRigs];
    this.#models = new Map();
    this.#preparedRigs = rigs.map((rig, species) =>
      this.prepareRig(rig, JSON.stringify([rig.model, edition]), old, before[species]),
    );
    const channels = (/** @type {typeof before} */ list) =>
      JSON.stringify(list.map((prepared) => prepared.rig.channels));
    if (channels(before) !== channels(this.#preparedRigs)) this.#frames = [new Map(), new Map()];
  }

  /**
   * A model that is being replaced goes on being shown until the new one has loaded.
   * @param {import("../protocol.js").Rig} rig
   * @param {string} key
   * @param {Map<string, { model?: Model }>} old
   * @param {{ rig: import("../protocol.js").Rig, loaded: { model?: Model } } | undefined} before
   */
  prepareRig(rig, key, old, before) {
    const known = this.#models.get(key) ?? old.get(key);
    const loaded = known ?? {
      model: rig.model && before?.rig.model?.nodes === rig.model.nodes ? before.loaded.model : undefined,
    };
    if (rig.model && !known)
      Model.load(rig.model).then(
        (model) => (loaded.model?.dispose(), (loaded.model = model)),
        (error) => connection.emit("assetError", `${rig.model?.file} cannot be drawn: ${error.message}`),
      );
    this.#models.set(key, loaded);
    const parts = rig.parts.map((part) => ({
      ...part,
      fixedColor: part.color ? new THREE.Color(part.color) : undefined,
      matrix: new THREE.Matrix4().compose(
        new THREE.Vector3(...part.at),
        setFromRotationVector(rotation, vector.fromArray(part.turn)),
        size.fromArray(part.size),
      ),
    }));
    return { rig, loaded, parts, values: new Float32Array(rig.joints.length * 9) };
  }

  /** @param {Float32Array} floats */
  pushFrame(floats) {
    const latest = new Map();
    for (let at = 1, width; at < floats.length; at += width) {
      width = POSE.channels + this.#preparedRigs[floats[at + POSE.herd]].rig.channels.length;
      latest.set(floats[at], floats.subarray(at, at + width));
    }
    this.#frames = [this.#frames[1], latest];
  }

  /**
   * @param {number} progress
   * @param {number} seconds Since the last time.
   */
  update(progress, seconds) {
    const [before, latest] = this.#frames;
    const teleportDistance = Math.min(connection.room.size[0], connection.room.size[1]) / 2;
    let lightCount = 0;
    this.#primitives.begin();
    this.poses.clear();
    for (const [id, to] of latest) {
      const from = before.get(id);
      const isSmooth =
        from?.length === to.length &&
        Math.hypot(from[POSE.at] - to[POSE.at], from[POSE.at + 1] - to[POSE.at + 1]) < teleportDistance;
      const pose = to.map((value, index) =>
        isSmooth && index >= POSE.at
          ? from[index] +
            (index === POSE.heading ? ((value - from[index] + 540) % 360) - 180 : value - from[index]) * progress
          : value,
      );
      const look = connection.numbers.looks[pose[POSE.look]];
      if (!look) continue;
      this.poses.set(id, pose);
      color.set(look.shown).lerp(tint.set(look.tint), Math.max(0, Math.min(pose[POSE.tinted], 1)));
      if (!connection.piece.species[pose[POSE.herd]].unseen) this.#drawBody(pose, look.radius);
      vector.fromArray(pose, POSE.at).z += pose[POSE.lift];
      this.#particles.emit(vector, color, pose[POSE.sparks] * seconds);
      if (pose[POSE.light] > 0 && lightCount < MAX_LIGHTS) this.#placeLight(lightCount++, pose[POSE.light]);
    }
    this.#lights.slice(lightCount).forEach((light) => (light.intensity = 0));
    for (const [id, instance] of this.modelInstances)
      if (!latest.has(id)) (instance.dispose(), this.modelInstances.delete(id));
    connection.frame?.eachCircle((_, x, y, radius) =>
      this.#primitives.draw(
        "capsule",
        bodyMatrix.compose(
          vector.set(x, y, groundHeight(x, y) + 0.85),
          rotation.identity(),
          size.set(radius * 2, radius * 2, 1.7),
        ),
        VISITOR_COLOR,
      ),
    );
    this.#particles.update(seconds);
  }

  /**
   * @param {number} index
   * @param {number} intensity
   */
  #placeLight(index, intensity) {
    if (!this.#lights[index]) this.add((this.#lights[index] = new THREE.PointLight()));
    Object.assign(this.#lights[index], { intensity }).position.copy(vector);
    this.#lights[index].color.copy(color);
  }

  /**
   * @param {Float32Array} pose
   * @param {number} radius
   */
  #drawBody(pose, radius) {
    const { rig, loaded, parts, values } = this.#preparedRigs[pose[POSE.herd]];
    rotation.setFromEuler(
      angles.set(-pose[POSE.bank] * DEGREE, -pose[POSE.climb] * DEGREE, pose[POSE.heading] * DEGREE, "ZYX"),
    );
    bodyMatrix.compose(vector.fromArray(pose, POSE.at), rotation, size.setScalar(pose[POSE.size]));
    const instance = this.#modelInstanceFor(pose[POSE.id], loaded.model);
    rig.channels.forEach(([joint, axis], channel) =>
      axis < 9
        ? (values[joint * 9 + axis] = pose[POSE.channels + channel])
        : instance?.morph(joint, axis - 9, pose[POSE.channels + channel]),
    );
    instance?.pose(bodyMatrix, values);
    rig.joints.forEach(({ parent, at }, joint) => {
      const matrix = (this.#jointMatrices[joint] ??= new THREE.Matrix4());
      if (joint < (rig.model?.nodes ?? 0)) return parts.length && copyNodeTransform(matrix, instance, joint);
      setFromRotationVector(rotation, vector.fromArray(values, joint * 9));
      matrix.compose(
        vector.fromArray(values, joint * 9 + 3).add(size.fromArray(at)),
        rotation,
        size.fromArray(values, joint * 9 + 6).addScalar(1),
      );
      matrix.premultiply(parent === null ? bodyMatrix : this.#jointMatrices[parent]);
    });
    for (const part of parts)
      this.#primitives.draw(
        part.shape,
        partMatrix.multiplyMatrices(part.joint === null ? bodyMatrix : this.#jointMatrices[part.joint], part.matrix),
        part.fixedColor ?? color,
        part.shines,
      );
    if (instance || parts.length) return;
    const isBox = rig.placeholder || rig.model;
    partMatrix
      .makeScale(radius * (isBox ? 2 : 3), radius * (isBox ? 2 : 1.2), radius * (isBox ? 2 : 1.2))
      .setPosition(0, 0, radius);
    this.#primitives.draw(isBox ? "box" : "ball", partMatrix.premultiply(bodyMatrix), color);
  }

  /**
   * @param {number} id
   * @param {Model | undefined} model
   */
  #modelInstanceFor(id, model) {
    const old = this.modelInstances.get(id);
    if (old?.model === model) return old;
    old?.dispose();
    this.modelInstances.delete(id);
    if (!model || this.modelInstances.size >= MAX_MODEL_INSTANCES) return undefined;
    const instance = new ModelInstance(model);
    this.modelInstances.set(id, instance);
    this.add(instance.root);
    return instance;
  }
}

/**
 * Copies a model node's transform, but with the body's axes and scale, so that parts attach to it as to any joint.
 * @param {THREE.Matrix4} matrix
 * @param {ModelInstance | undefined} instance
 * @param {number} joint
 */
function copyNodeTransform(matrix, instance, joint) {
  if (!instance?.nodes[joint]) return matrix.copy(bodyMatrix);
  instance.nodes[joint].matrixWorld.decompose(vector, rotation, size);
  return matrix.compose(
    vector,
    rotation.multiply(instance.model.restPoses[joint].rotationFromBody),
    size.setFromMatrixScale(bodyMatrix),
  );
}
