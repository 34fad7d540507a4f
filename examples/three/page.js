// Draws each creature as a cone in its state's colour, and each visitor's circles as discs.

import * as THREE from "three";

const [CREATURES, CIRCLES, NAMES, END] = [1, 2, 4, 5];
const HEADER = 24;
const MOST = 20000;

const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(45);
const material = new THREE.MeshLambertMaterial();
const bodies = new THREE.InstancedMesh(new THREE.ConeGeometry(0.6, 2.5, 8).rotateZ(-Math.PI / 2), material, MOST);
const discs = new THREE.InstancedMesh(new THREE.CircleGeometry(1, 24), new THREE.MeshBasicMaterial(), MOST);
const sky = new THREE.HemisphereLight("white", "#203040", 3);
bodies.frustumCulled = discs.frustumCulled = false;
bodies.count = discs.count = 0;
bodies.setColorAt(0, new THREE.Color());
// The room has z up.
sky.position.copy(camera.up.set(0, 0, 1));
scene.add(bodies, discs, sky);
document.body.append(renderer.domElement);

/** @type {Map<number, { radius: number, color: THREE.Color }>} */
const looks = new Map();
const [pose, extent] = [new THREE.Object3D(), new THREE.Box3()];
let [bodyCount, discCount] = [0, 0];

/**
 * @param {DataView} data
 * @param {number} at
 */
function place(data, at) {
  extent.expandByPoint(pose.position.fromArray([0, 4, 8].map((axis) => data.getFloat32(at + axis, true))));
}

/**
 * Each reads one record, with every field, and gives where the next starts.
 * @type {Record<number, (data: DataView, at: number) => number>}
 */
const READERS = {
  [NAMES](data, at) {
    const color = new THREE.Color(data.getUint32(at + 6) >>> 8);
    looks.set(data.getUint16(at, true), { radius: data.getFloat32(at + 2, true), color });
    let next = at + 10;
    for (let texts = 3 + data.getUint8(at + 9); texts > 0; texts--) next += 1 + data.getUint8(next);
    return next;
  },
  [CREATURES](data, at) {
    const look = looks.get(data.getUint16(at + 4, true));
    if (look && bodyCount < MOST) {
      const [heading, climb, bank] = [36, 38, 40].map(
        (angle) => ((data.getInt16(at + angle, true) / 50) * Math.PI) / 180,
      );
      place(data, at + 6);
      pose.rotation.set(-bank, -climb, heading, "ZYX");
      pose.scale.setScalar(look.radius);
      pose.updateMatrix();
      bodies.setColorAt(bodyCount, look.color);
      bodies.setMatrixAt(bodyCount++, pose.matrix);
    }
    return at + 66;
  },
  [CIRCLES](data, at) {
    place(data, at + 4);
    pose.rotation.set(0, 0, 0);
    pose.scale.setScalar(data.getFloat32(at + 16, true));
    pose.updateMatrix();
    if (discCount < MOST) discs.setMatrixAt(discCount++, pose.matrix);
    return at + 20;
  },
  [END](_, at) {
    [bodies.count, discs.count, bodyCount, discCount] = [bodyCount, discCount, 0, 0];
    for (const changed of [bodies.instanceMatrix, bodies.instanceColor, discs.instanceMatrix]) {
      if (changed) changed.needsUpdate = true;
    }
    document.getElementsByTagName("output")[0].value = `${bodies.count} creatures, ${discs.count} circles`;
    return at + 4;
  },
};

function connect() {
  const socket = new WebSocket(`ws://127.0.0.1:${Number(new URLSearchParams(location.search).get("port") ?? 7040)}`);
  socket.binaryType = "arraybuffer";
  socket.onclose = () => setTimeout(connect, 1000);
  socket.onmessage = (message) => {
    const data = new DataView(message.data);
    const read = data.getUint8(4) === 1 && READERS[data.getUint8(5)];
    for (let left = data.getUint16(16, true), at = HEADER; read && left > 0; left--) at = read(data, at);
  };
}

connect();
renderer.setAnimationLoop(() => {
  const { center, radius } = extent.getBoundingSphere(new THREE.Sphere());
  if (renderer.domElement.width !== innerWidth || renderer.domElement.height !== innerHeight)
    renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  camera.position.copy(center).add({ x: 0, y: -radius * 1.3, z: radius * 1.3 });
  camera.lookAt(center);
  renderer.render(scene, camera);
});
