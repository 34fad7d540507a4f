// What lies over a view while a creature is steered: a stick for fingers, and a menu of what can be done with a thing.

import { connection } from "./connection.js";
import { element, renderIfChanged } from "./ui/dom.js";
import { button } from "./ui/widgets.js";

/** @import { AvatarController } from "./avatar-controller.js" */

/** In pixels. A pointer that moves further has dragged the camera, and points at nothing. */
const TAP_SLACK = 8;

/** @param {AvatarController} controller */
export function touchStick(controller) {
  const knob = element("div");
  const stick = element("div", { className: "stick", role: "application", ariaLabel: "Steering stick" }, knob);
  const tilt = (/** @type {number[]} */ [x, y]) => {
    const length = Math.max(Math.hypot(x, y), 1);
    controller.touchStick = [x / length, -y / length];
    knob.style.translate = `${(x / length) * 70}% ${(y / length) * 70}%`;
  };
  stick.onpointerdown = (event) => (stick.setPointerCapture(event.pointerId), stick.onpointermove?.(event));
  stick.onpointermove = ({ pointerId, clientX, clientY }) => {
    const { x, y, width } = stick.getBoundingClientRect();
    if (stick.hasPointerCapture(pointerId)) tilt([clientX - x, clientY - y].map((at) => (at / width - 0.5) * 2.5));
  };
  stick.onlostpointercapture = () => tilt([0, 0]);
  return stick;
}

/**
 * A tap on a creature or a door opens the menu, and one on the ground walks there.
 * @param {AvatarController} controller
 * @param {import("./render3d/viewer.js").Viewer3D} viewer
 */
export function commandMenu(controller, viewer) {
  const [menu, canvas] = [
    element("div", { className: "commands", role: "menu", hidden: true }),
    viewer.renderer.domElement,
  ];
  /** @type {{ target: number | string, name: string } | undefined} */
  let pointed;
  let pressed = [0, 0];
  const point = (/** @type {typeof pointed} */ at) => {
    [pointed, menu.hidden] = [at, !at];
    controller.send({ point: at?.target ?? null });
  };
  canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => (pressed = [offsetX, offsetY]));
  canvas.addEventListener("pointerup", ({ offsetX: x, offsetY: y }) => {
    if (!controller.avatar || Math.hypot(x - pressed[0], y - pressed[1]) > TAP_SLACK) return;
    const [thing, ground] = [viewer.thingAt(x, y, connection.cues.avatar), viewer.groundAt(x, y)];
    if (!thing && !pointed && ground) controller.send({ command: ["go", ground] });
    point(thing);
    Object.assign(menu.style, { left: `min(${x}px, 100% - 11em)`, top: `max(0px, min(${y}px, 100% - 15em))` });
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && pointed && point(undefined));
  connection.on("cues", () => {
    if (!pointed) return;
    const [{ target, name }, commands] = [pointed, [...(connection.cues.menu ?? []), "go"]];
    const item = (/** @type {string} */ what) =>
      button(
        what === "go" ? "go there" : what,
        () => (controller.send({ command: [what, target] }), point(undefined)),
        { role: "menuitem" },
      );
    renderIfChanged(menu, [target, commands], () => [element("strong", {}, name), ...commands.map(item)]);
  });
  return menu;
}
