// The 3D view on a page of its own, for a projector or one screen of a panorama.

import { part } from "./ui/dom.js";
import { link } from "./connection.js";
import { POSE } from "./protocol.js";
import { Pilot } from "./avatar-controller.js";
import { World } from "./render3d/viewer.js";

const asked = new URLSearchParams(location.search);
const [follow, avatar] = [asked.get("follow"), asked.get("avatar")];
export const world = new World(/** @type {HTMLCanvasElement} */ (part("picture")));
const pilot = Object.assign(new Pilot(), { right: () => world.camera.matrixWorld.elements });

world.mode = follow ? "follow" : (asked.get("camera") ?? "");
world.followed = () => Number(follow) || (follow ?? undefined);
world.screen = [Number(asked.get("screen") ?? 1) - 1, Number(asked.get("of") ?? 1)];

link.on("welcome", () => link.send({ type: "overlays", names: ["3D"] }));
link.on("mishap", (text) => (part("fault").textContent = text));
link.on("piece", () => (part("fault").textContent = ""));
link.on("poses", () => {
  if (!avatar || world.company.now.has(pilot.id ?? -1)) return;
  const one = [...world.company.now.values()].find((one) => link.piece.species[one[POSE.herd]]?.name === avatar);
  if (one) pilot.take({ id: one[POSE.id], actions: link.piece.species[one[POSE.herd]].actions });
});
link.open();
