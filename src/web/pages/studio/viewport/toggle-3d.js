// The 3D view in the studio, in place of the room from above. It is fetched when it is first asked for.

import { chosen, complain } from "../actions.js";
import { options, part, refresh } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { showOverlay } from "./top-down.js";

const [toggle, cameras] = [part("solid"), /** @type {HTMLSelectElement} */ (part("cameras"))];

/** @type {import("../../render3d/viewer.js").World | undefined} */
let world;

/** The way in the room that is to the right on the screen. */
export const right = () => (toggle.ariaPressed === "true" && world ? world.camera.matrixWorld.elements : [1, 0]);

toggle.onclick = async () => {
  const { World } = await import("../../render3d/viewer.js");
  world ??= Object.assign(new World(/** @type {HTMLCanvasElement} */ (part("world"))), {
    followed: () => chosen.creature,
  });
  const isOn = document.body.classList.toggle("solid");
  toggle.ariaPressed = String(isOn);
  showOverlay("3D", isOn);
};
cameras.onchange = () => world && (world.mode = cameras.value);

link.on("cues", () => {
  const names = [...new Set(link.cues.cameras.map(({ name }) => name)), "orbit", "follow"];
  refresh(cameras, names, () => options(names));
});
link.on("mishap", complain);
