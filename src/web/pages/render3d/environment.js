// The ground, the walls, the sky and the daylight.

import { connection } from "../connection.js";
import * as THREE from "../vendor/three.js";
import { assetUrl } from "./asset-url.js";
import { groundHeight } from "./terrain.js";

export class Environment extends THREE.Scene {
  ground = new THREE.Mesh(new THREE.BufferGeometry(), new THREE.MeshLambertMaterial({ vertexColors: true }));
  #walls = new THREE.Mesh(
    new THREE.BufferGeometry(),
    new THREE.MeshLambertMaterial({ color: "#8795a3", side: THREE.DoubleSide }),
  );
  #skyLight = new THREE.HemisphereLight("#ffffff", "#504840");
  #sun = new THREE.DirectionalLight("#fff2dc");
  #textureKey = "";
  /** Metres at which the fog hides everything. */
  #fogReach = 0;

  constructor() {
    super();
    this.#skyLight.position.set(0, 0, 1);
    this.ground.receiveShadow = this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(2048);
    this.#sun.shadow.camera.up.set(0, 0, 1);
    this.add(this.ground, this.#walls, this.#skyLight, this.#sun, this.#sun.target);
  }

  /** @param {import("../protocol.js").SceneDescription} scene */
  applySettings({ sky, ground, texture, edition, fog, sun, walls }) {
    const [backdrop, material] = [new THREE.Color(sky ?? "#0b1520"), this.ground.material];
    Object.assign(this, { background: backdrop, fog: fog > 0 ? new THREE.Fog(backdrop, fog * 0.15, fog) : null });
    this.#fogReach = fog;
    [this.#skyLight.intensity, this.#sun.intensity] = [0.25 + sun * 1.1, sun * 2.2];
    material.color.set(ground ?? (texture ? "#ffffff" : "#2c4356"));
    if (this.#textureKey !== (this.#textureKey = `${texture} ${edition}`)) {
      material.map?.dispose();
      material.map = texture
        ? Object.assign(new THREE.TextureLoader().load(assetUrl(texture)), { colorSpace: THREE.SRGBColorSpace })
        : null;
      material.needsUpdate = true;
    }
    const closed = connection.landmarks.zones.flatMap(({ role, outline }) =>
      role === "closed" && outline ? [outline] : [],
    );
    const segments = [...connection.room.walls, ...closed].flatMap((line) =>
      line.slice(1).map((to, index) => [line[index], to]),
    );
    const vertices = segments.flatMap(([from, to]) =>
      [from, to, to, from, to, from].flatMap(([x, y], corner) => [
        x,
        y,
        groundHeight(x, y) + ([2, 4, 5].includes(corner) ? walls : 0),
      ]),
    );
    this.#walls.geometry.dispose();
    this.#walls.geometry = new THREE.BufferGeometry().setAttribute(
      "position",
      new THREE.BufferAttribute(new Float32Array(vertices), 3),
    );
    this.#walls.geometry.computeVertexNormals();
  }

  /** @param {number} metres */
  pushFogBack(metres) {
    if (this.fog) Object.assign(this.fog, { near: metres + this.#fogReach * 0.15, far: metres + this.#fogReach });
  }

  buildTerrain() {
    const [{ posts: samplesPerSide, heights }, { low, size }] = [connection.terrain, connection.room];
    const geometry = new THREE.PlaneGeometry(size[0], size[1], samplesPerSide - 1, samplesPerSide - 1).translate(
      low[0] + size[0] / 2,
      low[1] + size[1] / 2,
      0,
    );
    const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
    const shades = new THREE.BufferAttribute(new Float32Array(heights.length * 3), 3);
    heights.forEach((_, vertex) => {
      // The plane's rows run from high y. High ground is drier, and the speckle shows how near it is.
      const height =
        heights[
          (samplesPerSide - 1 - Math.floor(vertex / samplesPerSide)) * samplesPerSide + (vertex % samplesPerSide)
        ];
      const [fraction, speckle] = [
        (height - lowest) / (highest - lowest || 1),
        samplesPerSide > 2 ? 0.92 + Math.random() * 0.16 : 1,
      ];
      geometry.attributes.position.setZ(vertex, height);
      shades.setXYZ(
        vertex,
        speckle * (1 + fraction * 0.9),
        speckle * (1 + fraction * 0.25),
        speckle * (1 + fraction * 0.4),
      );
    });
    geometry.setAttribute("color", shades).computeVertexNormals();
    this.ground.geometry.dispose();
    this.ground.geometry = geometry;
  }

  /**
   * The shadow map covers only the area around the camera's target, which keeps it sharp.
   * @param {THREE.Vector3} target
   * @param {number} distance
   */
  focusShadows(target, distance) {
    const halfExtent = 2 ** Math.ceil(Math.log2(Math.max(distance * 1.3, 6)));
    this.#sun.target.position.copy(target).round();
    this.#sun.position
      .set(-0.5, -0.7, 1)
      .multiplyScalar(halfExtent * 2)
      .add(this.#sun.target.position);
    Object.assign(this.#sun.shadow.camera, {
      left: -halfExtent,
      right: halfExtent,
      top: halfExtent,
      bottom: -halfExtent,
      far: halfExtent * 6,
    }).updateProjectionMatrix();
  }
}
