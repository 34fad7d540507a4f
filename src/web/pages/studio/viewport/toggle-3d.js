// Switches the studio between the top-down view and the 3D view. three.js is large, so it loads on first use.

import { connection } from "../../connection.js";
import { byId, renderIfChanged } from "../../ui/dom.js";
import { options } from "../../ui/widgets.js";
import { selection } from "../selection.js";
import { showError } from "../toast.js";
import { showOverlay } from "./top-down.js";

const [toggle, cameraSelect] = [byId("toggle-3d"), /** @type {HTMLSelectElement} */ (byId("cameras"))];

/** @type {import("../../render3d/viewer.js").Viewer3D | undefined} */
let viewer;

/** The direction in the room that is to the right on the screen. */
export const screenRight = () =>
  toggle.ariaPressed === "true" && viewer ? viewer.camera.matrixWorld.elements : [1, 0];

toggle.onclick = async () => {
  const { Viewer3D: Viewer3D } = await import("../../render3d/viewer.js");
  viewer ??= Object.assign(new Viewer3D(/** @type {HTMLCanvasElement} */ (byId("view-3d"))), {
    followTarget: () => selection.creature,
  });
  const isOn = document.body.classList.toggle("show-3d");
  toggle.ariaPressed = String(isOn);
  showOverlay("3D", isOn);
};
byId("fit").addEventListener("click", () => toggle.ariaPressed === "true" && viewer?.fit());
cameraSelect.onchange = () => viewer && (viewer.cameraMode = cameraSelect.value);

connection.on("cues", () => {
  const names = [...new Set(connection.cues.cameras.map(({ name }) => name)), "orbit", "follow"];
  renderIfChanged(cameraSelect, names, () => options(names));
});
connection.on("assetError", showError);
