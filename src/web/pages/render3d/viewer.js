// The 3D view, and its camera: one that orbits, one that follows, or one that the piece drives.

import { connection } from "../connection.js";
import { POSE } from "../protocol.js";
import * as THREE from "../vendor/three.js";
import { CreatureGroup } from "./creatures.js";
import { Environment } from "./environment.js";
import { SpatialAudio } from "./spatial-audio.js";
import { groundHeight } from "./terrain.js";

export class Viewer3D {
  camera = new THREE.PerspectiveCamera(45, 1, 0.1, 5000);
  creatures = new CreatureGroup();
  audio = new SpatialAudio();
  /** `"orbit"`, `"follow"`, or a camera's species. Any other name means the piece's first camera, if it has one. */
  cameraMode = "";
  /** @type {() => number | string | undefined} The id or the species of the creature to follow. */
  followTarget = () => undefined;
  /** This screen's index, from 0, and the number of screens side by side. */
  screen = [0, 1];
  #environment = new Environment();
  #lastFrameTime = 0;
  #lastDrawTime = 0;
  #isCameraPlaced = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.camera.up.set(0, 0, 1);
    this.controls = new THREE.OrbitControls(this.camera, canvas);
    this.controls.listenToKeyEvents(canvas);
    this.controls.maxPolarAngle = Math.PI * 0.49;
    this.controls.screenSpacePanning = false;
    this.#environment.add(this.creatures);
    connection.on("bodies", () => connection.bodies && this.creatures.setRigs(connection.bodies));
    connection.on("terrain", () => this.#environment.buildTerrain());
    connection.on(
      "bodies terrain landmarks",
      () => connection.bodies && this.#environment.applySettings(connection.bodies),
    );
    connection.on("poses", (floats) => (this.creatures.pushFrame(floats), (this.#lastFrameTime = performance.now())));
    connection.on("cues", () => this.audio.play(this.camera.position.toArray(), this.camera.matrixWorld.elements));
    this.renderer.setAnimationLoop(() => canvas.clientWidth && this.#lastFrameTime && this.#draw(canvas));
  }

  /** Shows the whole room again. */
  fit() {
    this.#isCameraPlaced = false;
  }

  /**
   * The creature or the door that is drawn nearest to a pixel, if any is near it.
   * @param {number} x
   * @param {number} y
   * @param {number | null} [except] An id.
   * @returns {{ target: number | string, name: string } | undefined}
   */
  thingAt(x, y, except) {
    const { ray } = this.#raycaster(x, y);
    const creatures = [...this.creatures.poses.values()].flatMap((pose) => {
      const [{ name, unseen }, { radius }] = [
        connection.piece.species[pose[POSE.herd]],
        connection.numbers.looks[pose[POSE.look]],
      ];
      const foot = new THREE.Vector3().fromArray(pose, POSE.at);
      return unseen || pose[POSE.id] === except
        ? []
        : [{ target: pose[POSE.id], name, foot, radius, height: radius * 5 }];
    });
    const doors = connection.landmarks.zones
      .filter(({ role }) => role === "open" || role === "closed")
      .map(({ name, middle }) => {
        const foot = new THREE.Vector3(...middle, groundHeight(...middle));
        return { target: name, name, foot, radius: 0.5, height: connection.bodies?.walls ?? 2 };
      });
    const hits = [...creatures, ...doors].map(({ target, name, foot, radius, height }) => {
      // For a direct hit, rounding can give a square that is just below zero.
      const miss = Math.sqrt(Math.max(0, ray.distanceSqToSegment(foot, foot.clone().setZ(foot.z + height))));
      // What is small or far off can still be hit with a finger. Of two that are hit, the smaller is meant.
      return {
        target,
        name,
        isHit: miss < Math.max(radius, foot.distanceTo(ray.origin) * 0.02),
        rank: miss + radius / 2,
      };
    });
    return hits.filter(({ isHit }) => isHit).sort((a, b) => a.rank - b.rank)[0];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  groundAt(x, y) {
    return this.#raycaster(x, y).intersectObject(this.#environment.ground)[0]?.point.toArray().slice(0, 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #raycaster(x, y) {
    const [raycaster, { clientWidth, clientHeight }] = [new THREE.Raycaster(), this.renderer.domElement];
    raycaster.setFromCamera(new THREE.Vector2((x / clientWidth) * 2 - 1, 1 - (y / clientHeight) * 2), this.camera);
    return raycaster;
  }

  /** @returns {import("../protocol.js").CameraShot | undefined} */
  #currentShot() {
    if (this.cameraMode === "orbit") return undefined;
    if (this.cameraMode !== "follow")
      return connection.cues.cameras.find(({ name }) => name === this.cameraMode) ?? connection.cues.cameras[0];
    const target = this.followTarget();
    const pose = [...this.creatures.poses.values()].find(
      (pose) => pose[POSE.id] === target || connection.piece.species[pose[POSE.herd]].name === target,
    );
    if (!pose) return undefined;
    const [[x, y, z], heading] = [pose.subarray(POSE.at), (pose[POSE.heading] * Math.PI) / 180];
    const distance = 1 + connection.numbers.looks[pose[POSE.look]].radius * 12;
    const { low, size } = connection.room;
    // From outside the room, its walls would be all that is seen.
    const eye = [x - Math.cos(heading) * distance, y - Math.sin(heading) * distance].map((at, axis) =>
      Math.max(low[axis] + 0.3, Math.min(at, low[axis] + size[axis] - 0.3)),
    );
    return {
      name: "",
      eye: [...eye, Math.max(z, groundHeight(eye[0], eye[1])) + distance * 0.5],
      aim: [x, y, z + distance * 0.22],
      fov: 50,
      glide: 1.5,
    };
  }

  /** @param {number} seconds */
  #moveCamera(seconds) {
    const [{ camera, controls }, { low, size }, shot] = [this, connection.room, this.#currentShot()];
    const [x, y, side] = [low[0] + size[0] / 2, low[1] + size[1] / 2, Math.max(size[0], size[1])];
    // A tall, narrow screen sees less to the sides.
    const back = Math.max(1.15, 1.6 / camera.aspect);
    const wanted =
      shot ??
      (this.#isCameraPlaced
        ? undefined
        : {
            eye: [x, y - side * 0.75 * back, groundHeight(x, y) + side * 0.5 * back],
            aim: [x, y, groundHeight(x, y)],
            fov: 45,
            glide: 0,
          });
    controls.enabled = !shot;
    if (wanted) {
      const blend = this.#isCameraPlaced && wanted.glide > 0 ? 1 - Math.exp((-3 * seconds) / wanted.glide) : 1;
      camera.position.lerp(new THREE.Vector3(...wanted.eye), blend);
      controls.target.lerp(new THREE.Vector3(...wanted.aim), blend);
      camera.fov += (wanted.fov - camera.fov) * blend;
    }
    this.#isCameraPlaced = true;
    if (!shot)
      camera.position.z = Math.max(camera.position.z, groundHeight(camera.position.x, camera.position.y) + 0.3);
    // The piece's fog is for its own cameras. From further off it would hide everything.
    this.#environment.pushFogBack(shot ? 0 : camera.position.distanceTo(controls.target));
    camera.lookAt(controls.target);
  }

  /** @param {HTMLCanvasElement} canvas */
  #draw({ clientWidth: width, clientHeight: height, width: bufferWidth, height: bufferHeight }) {
    const [{ camera, renderer, controls }, now, ratio, [screen, screens]] = [
      this,
      performance.now(),
      Math.min(devicePixelRatio, 2),
      this.screen,
    ];
    const seconds = Math.min((now - this.#lastDrawTime) / 1000, 0.25);
    this.#lastDrawTime = now;
    if (bufferWidth !== Math.floor(width * ratio) || bufferHeight !== Math.floor(height * ratio))
      renderer.setDrawingBufferSize(width, height, ratio);
    this.creatures.update(Math.min(((now - this.#lastFrameTime) * 30) / 1000, 1), seconds);
    camera.setViewOffset(width * screens, height, width * screen, 0, width, height);
    this.#moveCamera(seconds);
    camera.updateProjectionMatrix();
    this.#environment.focusShadows(controls.target, camera.position.distanceTo(controls.target));
    renderer.domElement.style.filter = connection.frame?.flash ? `brightness(${1 + connection.frame.flash})` : "";
    renderer.render(this.#environment, camera);
  }
}
