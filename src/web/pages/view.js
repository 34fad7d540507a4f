// The script of view.html: the 3D view alone, for a projector, one screen of a panorama, or a participant.

import { AvatarController, KEYS_HINT } from "./avatar-controller.js";
import { commandMenu, touchStick } from "./avatar-controls.js";
import { connection } from "./connection.js";
import { POSE } from "./protocol.js";
import { Viewer3D } from "./render3d/viewer.js";
import { byId, element } from "./ui/dom.js";
import { button } from "./ui/widgets.js";

const params = new URLSearchParams(location.search);
const [follow, species, isParticipant] = [params.get("follow"), params.get("avatar"), params.has("join")];
export const viewer = new Viewer3D(/** @type {HTMLCanvasElement} */ (byId("picture")));
const controller = Object.assign(new AvatarController(), { screenRight: () => viewer.camera.matrixWorld.elements });

viewer.cameraMode = follow ? "follow" : (params.get("camera") ?? (isParticipant ? "follow" : ""));
viewer.followTarget = () => Number(follow) || (follow ?? connection.cues.avatar ?? undefined);
viewer.screen = [Number(params.get("screen") ?? 1) - 1, Number(params.get("of") ?? 1)];

connection.on("welcome", () => connection.send({ type: "overlays", names: ["3D"] }));
connection.on("assetError", (text) => (byId("error").textContent = text));
connection.on("piece", () => (byId("error").textContent = ""));

const speciesOf = (/** @type {Float32Array | undefined} */ pose) => pose && connection.piece.species[pose[POSE.herd]];
const hint = element("span");
const howTo = matchMedia("(pointer: coarse)").matches
  ? "Steer with the stick, or tap on anything."
  : `${KEYS_HINT} Click on anything.`;

/** Takes over the first creature of a species, until the button lets it go. */
function steerOneOfSpecies() {
  const toggle = button("Let go", () => {
    toggle.textContent = controller.avatar ? "Take over" : "Let go";
    hint.textContent = controller.avatar ? "" : howTo;
    controller.control();
  });
  hint.textContent = howTo;
  byId("view-controls").append(toggle);
  connection.on("poses", () => {
    if (toggle.textContent !== "Let go" || viewer.creatures.poses.has(controller.id ?? -1)) return;
    const pose = [...viewer.creatures.poses.values()].find((pose) => speciesOf(pose)?.name === species);
    if (pose) controller.control({ id: pose[POSE.id], actions: speciesOf(pose)?.actions ?? [] });
  });
}

/** The key stays with the tab, so a page that is loaded again finds its avatar. */
function takePart() {
  const random = () =>
    Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36).padStart(7, "0")).join("");
  const key = location.hash.slice(1) || (sessionStorage.getItem("participant") ?? random());
  sessionStorage.setItem("participant", key);
  history.replaceState(null, "", location.search);
  /** @type {import("./avatar-controller.js").Avatar} */
  const avatar = { key, actions: [] };
  controller.control(avatar);
  connection.on("cues", () => {
    const { avatar: id, away } = connection.cues;
    avatar.actions = speciesOf(viewer.creatures.poses.get(id ?? -1))?.actions ?? [];
    hint.textContent = id ? howTo : away ? `You are in ${away.room}.` : "Waiting for a free place…";
    if (away?.address && controller.avatar) {
      controller.avatar = undefined;
      location.replace(new URL(`view.html${location.search}#${key}`, away.address));
    }
  });
}

byId("view-controls").append(hint);
if (viewer.cameraMode === "orbit") byId("view-controls").append(button("Fit", () => viewer.fit()));
if (isParticipant || species) document.body.append(touchStick(controller), commandMenu(controller, viewer));
document.body.classList.toggle("interactive", isParticipant || Boolean(species) || viewer.cameraMode === "orbit");
if (isParticipant) takePart();
else if (species) steerOneOfSpecies();
connection.open();
