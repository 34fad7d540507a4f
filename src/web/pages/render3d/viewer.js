// The 3D view, and its camera: one that orbits, one that follows, or one that the piece drives.

import { link } from "../connection.js";
import { POSE } from "../protocol.js";
import * as THREE from "../vendor/three.js";
import { Company, groundAt } from "./creatures.js";
import { Scenery } from "./environment.js";
import { Sound } from "./spatial-audio.js";

export class World {
  camera = new THREE.PerspectiveCamera(45, 1, 0.1, 5000);
  company = new Company();
  sound = new Sound();
  /** `"orbit"`, `"follow"`, or a camera's species. Any other name means the piece's first camera, if it has one. */
  mode = "";
  /** @type {() => number | string | undefined} The id or the species of whom to follow. */
  followed = () => undefined;
  /** Which of so many screens side by side this is, from 0. */
  screen = [0, 1];
  #scenery = new Scenery();
  #arrived = 0;
  #drawn = 0;
  #isPlaced = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.camera.up.set(0, 0, 1);
    this.controls = new THREE.OrbitControls(this.camera, canvas);
    this.controls.listenToKeyEvents(canvas);
    this.#scenery.add(this.company);
    link.on("bodies", () => link.bodies && this.company.recast(link.bodies));
    link.on("terrain", () => this.#scenery.shape());
    link.on("bodies terrain", () => link.bodies && this.#scenery.dress(link.bodies));
    link.on("poses", (floats) => (this.company.take(floats), (this.#arrived = performance.now())));
    link.on("cues", () => this.sound.play(this.camera.position.toArray(), this.camera.matrixWorld.elements));
    this.renderer.setAnimationLoop(() => canvas.clientWidth && this.#arrived && this.#draw(canvas));
  }

  /** @returns {import("../protocol.js").Shot | undefined} */
  #shot() {
    if (this.mode === "orbit") return undefined;
    if (this.mode !== "follow") return link.cues.cameras.find(({ name }) => name === this.mode) ?? link.cues.cameras[0];
    const who = this.followed();
    const one = [...this.company.now.values()].find(
      (one) => one[POSE.id] === who || link.piece.species[one[POSE.herd]].name === who,
    );
    if (!one) return undefined;
    const [[x, y, z], heading] = [one.subarray(POSE.at), (one[POSE.heading] * Math.PI) / 180];
    const back = 1 + link.numbers.looks[one[POSE.look]].radius * 12;
    const { low, size } = link.room;
    // From outside the room, its walls would be all that is seen.
    const eye = [x - Math.cos(heading) * back, y - Math.sin(heading) * back].map((at, axis) =>
      Math.max(low[axis] + 0.3, Math.min(at, low[axis] + size[axis] - 0.3)),
    );
    return {
      name: "",
      eye: [...eye, Math.max(z, groundAt(eye[0], eye[1])) + back * 0.5],
      aim: [x, y, z + back * 0.22],
      fov: 50,
      glide: 1.5,
    };
  }

  /** @param {number} seconds */
  #aim(seconds) {
    const [{ camera, controls }, { low, size }, shot] = [this, link.room, this.#shot()];
    const [x, y, side] = [low[0] + size[0] / 2, low[1] + size[1] / 2, Math.max(size[0], size[1])];
    const wanted =
      shot ??
      (this.#isPlaced
        ? undefined
        : { eye: [x, y - side * 0.75, side * 0.5], aim: [x, y, groundAt(x, y)], fov: 45, glide: 0 });
    controls.enabled = !shot;
    if (wanted) {
      const share = this.#isPlaced && wanted.glide > 0 ? 1 - Math.exp((-3 * seconds) / wanted.glide) : 1;
      camera.position.lerp(new THREE.Vector3(...wanted.eye), share);
      controls.target.lerp(new THREE.Vector3(...wanted.aim), share);
      camera.fov += (wanted.fov - camera.fov) * share;
    }
    this.#isPlaced = true;
    camera.lookAt(controls.target);
  }

  /** @param {HTMLCanvasElement} canvas */
  #draw({ clientWidth: width, clientHeight: height, width: pixels, height: rows }) {
    const [{ camera, renderer, controls }, now, ratio, [screen, screens]] = [
      this,
      performance.now(),
      Math.min(devicePixelRatio, 2),
      this.screen,
    ];
    const seconds = Math.min((now - this.#drawn) / 1000, 0.25);
    this.#drawn = now;
    if (pixels !== Math.floor(width * ratio) || rows !== Math.floor(height * ratio))
      renderer.setDrawingBufferSize(width, height, ratio);
    this.company.update(Math.min(((now - this.#arrived) * 30) / 1000, 1), seconds);
    this.#aim(seconds);
    camera.setViewOffset(width * screens, height, width * screen, 0, width, height);
    this.#scenery.focus(controls.target, camera.position.distanceTo(controls.target));
    renderer.domElement.style.filter = link.frame?.flash ? `brightness(${1 + link.frame.flash})` : "";
    renderer.render(this.#scenery, camera);
  }
}
