// Steers a creature from the keyboard or a gamepad, and triggers its actions.

import { link } from "./connection.js";

/** @type {Record<string, number[]>} */
const KEYS = { KeyW: [0, 1], KeyA: [-1, 0], KeyS: [0, -1], KeyD: [1, 0] };
/** @type {Record<string, string>} By key, and by the gamepad's shoulder buttons and right trigger. */
const HANDS = { KeyE: "use", KeyF: "grasp", KeyT: "throw", 5: "use", 4: "grasp", 7: "throw" };
const DEAD_ZONE = 0.15;

export class Pilot {
  /** @type {{ id: number, actions: string[] } | undefined} */
  #taken;
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {boolean[]} */
  #pressed = [];
  #sent = "";
  /** @type {() => number[]} The way in the room that is to the right on the screen. */
  right = () => [1, 0];

  constructor() {
    addEventListener("keydown", ({ code, repeat, target }) => {
      if (target instanceof Element && target.closest(".code, input:not([type=range])")) return;
      this.#held.add(code);
      if (this.#taken && HANDS[code] && !repeat) this.#send({ handle: HANDS[code] });
      if (/^Digit[1-9]$/.test(code) && !repeat) this.#act(Number(code.at(-1)) - 1);
    });
    addEventListener("keyup", ({ code }) => this.#held.delete(code));
    addEventListener("blur", () => this.#held.clear());
    link.on("welcome", () => (this.#sent = ""));
    setInterval(() => this.#poll(), 33);
  }

  get id() {
    return this.#taken?.id;
  }

  /** @param {{ id: number, actions: string[] }} [taken] Left out, it lets go. */
  take(taken) {
    if (this.#taken && taken?.id !== this.id) this.#send("release");
    [this.#taken, this.#sent] = [taken, ""];
  }

  /** @param {unknown} control */
  #send(control) {
    link.send({ type: "control", id: this.id, control });
  }

  /** @param {number} index */
  #act(index) {
    if (this.#taken?.actions[index]) this.#send({ act: this.#taken.actions[index] });
  }

  /** @param {number} button */
  #press(button) {
    if (HANDS[button]) this.#send({ handle: HANDS[button] });
    this.#act(button);
  }

  #poll() {
    if (!this.#taken) return;
    const pad = navigator.getGamepads?.().find(Boolean);
    const stick = pad && Math.hypot(pad.axes[0], pad.axes[1]) > DEAD_ZONE ? [pad.axes[0], -pad.axes[1]] : [0, 0];
    const [aside, ahead] = [...this.#held].reduce(
      (sum, code) => sum.map((axis, index) => axis + (KEYS[code]?.[index] ?? 0)),
      stick,
    );
    const [x, y] = this.right();
    const steer = [aside * x - ahead * y, aside * y + ahead * x].map((axis) => Math.round(axis * 50) / 50);
    if (this.#sent !== (this.#sent = `${steer}`)) this.#send({ steer });
    pad?.buttons.forEach(({ pressed }, index) => pressed && !this.#pressed[index] && this.#press(index));
    this.#pressed = pad?.buttons.map(({ pressed }) => pressed) ?? [];
  }
}
