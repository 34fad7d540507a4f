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
    this.#environment.add(this.creatures);
    connection.on("bodies", () => connection.bodies && this.creatures.setRigs(connection.bodies));
    connection.on("terrain", () => this.#environment.buildTerrain());
    connection.on("bodies terrain", () => connection.bodies && this.#environment.applySettings(connection.bodies));
    connection.on("poses", (floats) => (this.creatures.pushFrame(floats), (this.#lastFrameTime = performance.now())));
    connection.on("cues", () => this.audio.play(this.camera.position.toArray(), this.camera.matrixWorld.elements));
    this.renderer.setAnimationLoop(() => canvas.clientWidth && this.#lastFrameTime && this.#draw(canvas));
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
    const wanted =
      shot ??
      (this.#isCameraPlaced
        ? undefined
        : { eye: [x, y - side * 0.75, side * 0.5], aim: [x, y, groundHeight(x, y)], fov: 45, glide: 0 });
    controls.enabled = !shot;
    if (wanted) {
      const blend = this.#isCameraPlaced && wanted.glide > 0 ? 1 - Math.exp((-3 * seconds) / wanted.glide) : 1;
      camera.position.lerp(new THREE.Vector3(...wanted.eye), blend);
      controls.target.lerp(new THREE.Vector3(...wanted.aim), blend);
      camera.fov += (wanted.fov - camera.fov) * blend;
    }
    this.#isCameraPlaced = true;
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
    this.#moveCamera(seconds);
    camera.setViewOffset(width * screens, height, width * screen, 0, width, height);
    this.#environment.focusShadows(controls.target, camera.position.distanceTo(controls.target));
    renderer.domElement.style.filter = connection.frame?.flash ? `brightness(${1 + connection.frame.flash})` : "";
    renderer.render(this.#environment, camera);
  }
}
