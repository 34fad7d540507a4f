// Every creature's body, part of the way from its last pose to its latest, with its lamp and its sparks.

import { link } from "../connection.js";
import { POSE } from "../protocol.js";
import * as THREE from "../vendor/three.js";
import { Model, Puppet } from "./models.js";
import { Shapes, turnBy } from "./primitives.js";
import { Sparks } from "./particles.js";

/** Past these, a creature has a plain body, or no lamp. */
const [PUPPETS, LAMPS] = [200, 8];
const DEGREE = Math.PI / 180;

const [vector, size, turn, angles] = [
  new THREE.Vector3(),
  new THREE.Vector3(),
  new THREE.Quaternion(),
  new THREE.Euler(),
];
const [place, spot, color, tint] = [new THREE.Matrix4(), new THREE.Matrix4(), new THREE.Color(), new THREE.Color()];
const VISITOR = new THREE.Color("#f4efe6");

export class Company extends THREE.Group {
  /** @type {Map<number, Float32Array>} Each creature's record, by id, as it is being drawn. */
  now = new Map();
  /** @type {Map<number, Float32Array>[]} The frame before, and the latest. */
  #frames = [new Map(), new Map()];
  #shapes = new Shapes();
  #sparks = new Sparks();
  /** @type {THREE.PointLight[]} */
  #lamps = [];
  /** @type {Map<string, { model?: Model }>} */
  #models = new Map();
  /** @type {Map<number, Puppet>} */
  puppets = new Map();
  /** @type {(ReturnType<Company["prepare"]>)[]} By species. */
  #builds = [];
  /** @type {THREE.Matrix4[]} */
  #joints = [];

  constructor() {
    super();
    this.add(this.#shapes, this.#sparks);
  }

  /** @param {import("../protocol.js").Bodies} bodies */
  recast({ rigs, edition }) {
    const [old, before] = [this.#models, this.#builds];
    this.#models = new Map();
    this.#builds = rigs.map((rig, herd) => this.prepare(rig, JSON.stringify([rig.model, edition]), old, before[herd]));
    const channels = (/** @type {typeof before} */ builds) => JSON.stringify(builds.map((build) => build.rig.channels));
    if (channels(before) !== channels(this.#builds)) this.#frames = [new Map(), new Map()];
  }

  /**
   * A model that is being replaced goes on being shown until the new one has loaded.
   * @param {import("../protocol.js").Rig} rig
   * @param {string} key
   * @param {Map<string, { model?: Model }>} old
   * @param {{ rig: import("../protocol.js").Rig, loaded: { model?: Model } } | undefined} before
   */
  prepare(rig, key, old, before) {
    const known = this.#models.get(key) ?? old.get(key);
    const loaded = known ?? {
      model: rig.model && before?.rig.model?.nodes === rig.model.nodes ? before.loaded.model : undefined,
    };
    if (rig.model && !known)
      Model.load(rig.model).then(
        (model) => (loaded.model?.dispose(), (loaded.model = model)),
        (error) => link.emit("mishap", `${rig.model?.file} cannot be drawn: ${error.message}`),
      );
    this.#models.set(key, loaded);
    const parts = rig.parts.map((part) => ({
      ...part,
      paint: part.color ? new THREE.Color(part.color) : undefined,
      place: new THREE.Matrix4().compose(
        new THREE.Vector3(...part.at),
        turnBy(turn, vector.fromArray(part.turn)),
        size.fromArray(part.size),
      ),
    }));
    return { rig, loaded, parts, values: new Float32Array(rig.joints.length * 9) };
  }

  /** @param {Float32Array} floats */
  take(floats) {
    const latest = new Map();
    for (let at = 1, width; at < floats.length; at += width) {
      width = POSE.channels + this.#builds[floats[at + POSE.herd]].rig.channels.length;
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
    const leap = Math.min(link.room.size[0], link.room.size[1]) / 2;
    let lamps = 0;
    this.#shapes.begin();
    this.now.clear();
    for (const [id, to] of latest) {
      const from = before.get(id);
      const isSmooth =
        from?.length === to.length &&
        Math.hypot(from[POSE.at] - to[POSE.at], from[POSE.at + 1] - to[POSE.at + 1]) < leap;
      const one = to.map((value, index) =>
        isSmooth && index >= POSE.at
          ? from[index] +
            (index === POSE.heading ? ((value - from[index] + 540) % 360) - 180 : value - from[index]) * progress
          : value,
      );
      const look = link.numbers.looks[one[POSE.look]];
      if (!look) continue;
      this.now.set(id, one);
      color.set(look.shown).lerp(tint.set(look.tint), Math.max(0, Math.min(one[POSE.tinted], 1)));
      if (!link.piece.species[one[POSE.herd]].unseen) this.#drawBody(one, look.radius);
      vector.fromArray(one, POSE.at).z += one[POSE.lift];
      this.#sparks.emit(vector, color, one[POSE.sparks] * seconds);
      if (one[POSE.light] > 0 && lamps < LAMPS) this.#shine(lamps++, one[POSE.light]);
    }
    this.#lamps.slice(lamps).forEach((lamp) => (lamp.intensity = 0));
    for (const [id, puppet] of this.puppets) if (!latest.has(id)) (puppet.dispose(), this.puppets.delete(id));
    link.frame?.eachCircle((_, x, y, radius) =>
      this.#shapes.draw(
        "capsule",
        place.compose(vector.set(x, y, groundAt(x, y) + 0.85), turn.identity(), size.set(radius * 2, radius * 2, 1.7)),
        VISITOR,
      ),
    );
    this.#sparks.update(seconds);
  }

  /**
   * @param {number} index
   * @param {number} intensity
   */
  #shine(index, intensity) {
    if (!this.#lamps[index]) this.add((this.#lamps[index] = new THREE.PointLight()));
    Object.assign(this.#lamps[index], { intensity }).position.copy(vector);
    this.#lamps[index].color.copy(color);
  }

  /**
   * @param {Float32Array} one
   * @param {number} radius
   */
  #drawBody(one, radius) {
    const { rig, loaded, parts, values } = this.#builds[one[POSE.herd]];
    turn.setFromEuler(
      angles.set(-one[POSE.bank] * DEGREE, -one[POSE.climb] * DEGREE, one[POSE.heading] * DEGREE, "ZYX"),
    );
    place.compose(vector.fromArray(one, POSE.at), turn, size.setScalar(one[POSE.size]));
    const puppet = this.#puppet(one[POSE.id], loaded.model);
    rig.channels.forEach(([joint, axis], channel) =>
      axis < 9
        ? (values[joint * 9 + axis] = one[POSE.channels + channel])
        : puppet?.morph(joint, axis - 9, one[POSE.channels + channel]),
    );
    puppet?.pose(place, values);
    rig.joints.forEach(({ parent, at }, joint) => {
      const own = (this.#joints[joint] ??= new THREE.Matrix4());
      if (joint < (rig.model?.nodes ?? 0)) return parts.length && follow(own, puppet, joint);
      turnBy(turn, vector.fromArray(values, joint * 9));
      own.compose(
        vector.fromArray(values, joint * 9 + 3).add(size.fromArray(at)),
        turn,
        size.fromArray(values, joint * 9 + 6).addScalar(1),
      );
      own.premultiply(parent === null ? place : this.#joints[parent]);
    });
    for (const part of parts)
      this.#shapes.draw(
        part.shape,
        spot.multiplyMatrices(part.joint === null ? place : this.#joints[part.joint], part.place),
        part.paint ?? color,
        part.shines,
      );
    if (puppet || parts.length) return;
    const isBox = rig.placeholder || rig.model;
    spot
      .makeScale(radius * (isBox ? 2 : 3), radius * (isBox ? 2 : 1.2), radius * (isBox ? 2 : 1.2))
      .setPosition(0, 0, radius);
    this.#shapes.draw(isBox ? "box" : "ball", spot.premultiply(place), color);
  }

  /**
   * @param {number} id
   * @param {Model | undefined} model
   */
  #puppet(id, model) {
    const old = this.puppets.get(id);
    if (old?.model === model) return old;
    old?.dispose();
    this.puppets.delete(id);
    if (!model || this.puppets.size >= PUPPETS) return undefined;
    const puppet = new Puppet(model);
    this.puppets.set(id, puppet);
    this.add(puppet.root);
    return puppet;
  }
}

/**
 * A model's node, with the body's own axes and metres, so that parts sit on it as on any joint.
 * @param {THREE.Matrix4} own
 * @param {Puppet | undefined} puppet
 * @param {number} joint
 */
function follow(own, puppet, joint) {
  if (!puppet?.nodes[joint]) return own.copy(place);
  puppet.nodes[joint].matrixWorld.decompose(vector, turn, size);
  return own.compose(vector, turn.multiply(puppet.model.rests[joint].turns), size.setFromMatrixScale(place));
}

/**
 * @param {number} x
 * @param {number} y
 */
export function groundAt(x, y) {
  const [{ posts, heights }, { low, size }] = [link.terrain, link.room];
  const [column, row] = [x, y].map((at, axis) =>
    Math.max(0, Math.min(Math.round(((at - low[axis]) / size[axis]) * (posts - 1)), posts - 1)),
  );
  return heights[row * posts + column];
}
