// Each finger or mouse button that is held on the room is a visitor.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./room/camera.js").Camera} camera
 * @param {(request: object) => void} send
 */
export function watchFingers(canvas, camera, send) {
  /** @type {Set<number>} */
  const held = new Set();

  /** @param {PointerEvent} event */
  function move(event) {
    if (!held.has(event.pointerId)) return;
    const [x, y] = camera.toRoom(event.offsetX, event.offsetY);
    send({ type: "hold", finger: event.pointerId >>> 0, x, y });
  }

  /** @param {number} pointer */
  function release(pointer) {
    if (held.delete(pointer)) send({ type: "release", finger: pointer >>> 0 });
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.add(event.pointerId);
    move(event);
  });
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("lostpointercapture", (event) => release(event.pointerId));
  // A long press would open a menu, and a window that loses the focus never hears the finger lift.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  window.addEventListener("blur", () => held.forEach(release));
}
