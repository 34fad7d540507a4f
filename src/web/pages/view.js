// The script of view.html: the 3D view alone, for a projector or one screen of a panorama.

import { AvatarController } from "./avatar-controller.js";
import { connection } from "./connection.js";
import { POSE } from "./protocol.js";
import { Viewer3D } from "./render3d/viewer.js";
import { byId } from "./ui/dom.js";

const params = new URLSearchParams(location.search);
const [follow, avatar] = [params.get("follow"), params.get("avatar")];
export const viewer = new Viewer3D(/** @type {HTMLCanvasElement} */ (byId("picture")));
const controller = Object.assign(new AvatarController(), { screenRight: () => viewer.camera.matrixWorld.elements });

viewer.cameraMode = follow ? "follow" : (params.get("camera") ?? "");
viewer.followTarget = () => Number(follow) || (follow ?? undefined);
viewer.screen = [Number(params.get("screen") ?? 1) - 1, Number(params.get("of") ?? 1)];

connection.on("welcome", () => connection.send({ type: "overlays", names: ["3D"] }));
connection.on("assetError", (text) => (byId("error").textContent = text));
connection.on("piece", () => (byId("error").textContent = ""));
connection.on("poses", () => {
  if (!avatar || viewer.creatures.poses.has(controller.id ?? -1)) return;
  const pose = [...viewer.creatures.poses.values()].find(
    (pose) => connection.piece.species[pose[POSE.herd]]?.name === avatar,
  );
  if (pose) controller.control({ id: pose[POSE.id], actions: connection.piece.species[pose[POSE.herd]].actions });
});
connection.open();
