// Creatures' text, as elements over the canvas: it stays sharp, has every script's letters, and is never read as HTML.

import { element } from "../ui/dom.js";

/** @typedef {import("./figure.js").Figure} Figure */

const MAX_LABELS = 256;

/** In heights of a line. */
const GAP = 0.2;

export class Labels {
  container = element("div", { className: "labels" });
  /** @type {Map<Figure, HTMLElement>} */
  #shown = new Map();

  constructor() {
    Object.assign(this.container.style, { position: "absolute", inset: 0, overflow: "hidden", pointerEvents: "none" });
  }

  /**
   * @param {import("./figures.js").Figures} figures
   * @param {[number, string][]} labels Those that scripts have set, by id.
   */
  update({ all, byId }, labels) {
    const [before, shown, scripted] = [this.#shown, (this.#shown = new Map()), new Map(labels)];
    for (let index = 0; index < all.length && shown.size < MAX_LABELS; index++) {
      const figure = all[index];
      if (!figure.style.text && !scripted.size && !before.size) continue;
      const old = before.get(figure);
      // One that is fading out keeps the text that it had.
      const isGone = old && byId.get(figure.id) !== figure;
      const text = isGone ? old.textContent : (scripted.get(figure.id) ?? figure.style.text);
      if (!text || figure.isWaiting) continue;
      const label = old ?? this.#create();
      if (label.textContent !== text) label.textContent = text;
      label.style.color = figure.style.textColor;
      label.style.opacity = (figure.opacity * figure.presence).toFixed(2);
      shown.set(figure, label);
    }
    before.forEach((label, figure) => shown.has(figure) || label.remove());
  }

  #create() {
    const label = this.container.appendChild(element("div", { dir: "auto" }));
    Object.assign(label.style, { position: "absolute", left: 0, top: 0, transformOrigin: "0 0" });
    Object.assign(label.style, { whiteSpace: "pre", textAlign: "center", lineHeight: 1.2, willChange: "transform" });
    return label;
  }

  /**
   * @param {import("./camera.js").Camera} camera
   * @param {number} progress From the frame before to the last.
   */
  place({ x, y, scale, scaleY }, progress) {
    this.#shown.forEach(({ style }, figure) => {
      const { textSize } = figure.style;
      const below = figure.radius * (figure.sprite?.picture.down ?? 1) + textSize * GAP;
      const left = x + (figure.lastX + (figure.x - figure.lastX) * progress) * scale;
      const top = y - (figure.lastY + (figure.y - figure.lastY) * progress - below) * scaleY;
      style.fontSize = `${textSize * scaleY}px`;
      style.transform = `translate(${left}px, ${top}px) scaleX(${scale / scaleY}) translateX(-50%)`;
    });
  }

  clear() {
    this.#shown.forEach((label) => label.remove());
    this.#shown.clear();
  }
}
