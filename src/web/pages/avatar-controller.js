// Steers a creature from the keyboard or a gamepad, and triggers its actions.

import { connection } from "./connection.js";

/** @type {Record<string, number[]>} */
const MOVE_KEYS = { KeyW: [0, 1], KeyA: [-1, 0], KeyS: [0, -1], KeyD: [1, 0] };
/** @type {Record<string, string>} How things are handled, by key code or by gamepad button. */
const HANDLING_INPUTS = { KeyE: "use", KeyF: "grasp", KeyT: "throw", 5: "use", 4: "grasp", 7: "throw" };
const DEAD_ZONE = 0.15;

export class AvatarController {
  /** @type {{ id: number, actions: string[] } | undefined} */
  #avatar;
  /** @type {Set<string>} */
  #heldKeys = new Set();
  /** @type {boolean[]} */
  #pressedButtons = [];
  #lastSteer = "";
  /** @type {() => number[]} The direction in the room that is to the right on the screen. */
  screenRight = () => [1, 0];

  constructor() {
    addEventListener("keydown", ({ code, repeat, target }) => {
      if (target instanceof Element && target.closest(".code, input:not([type=range])")) return;
      this.#heldKeys.add(code);
      if (this.#avatar && HANDLING_INPUTS[code] && !repeat) this.#send({ handle: HANDLING_INPUTS[code] });
      if (/^Digit[1-9]$/.test(code) && !repeat) this.#triggerAction(Number(code.at(-1)) - 1);
    });
    addEventListener("keyup", ({ code }) => this.#heldKeys.delete(code));
    addEventListener("blur", () => this.#heldKeys.clear());
    connection.on("welcome", () => (this.#lastSteer = ""));
    setInterval(() => this.#poll(), 33);
  }

  get id() {
    return this.#avatar?.id;
  }

  /** @param {{ id: number, actions: string[] }} [avatar] Left out, the creature is released. */
  control(avatar) {
    if (this.#avatar && avatar?.id !== this.id) this.#send("release");
    [this.#avatar, this.#lastSteer] = [avatar, ""];
  }

  /** @param {unknown} control */
  #send(control) {
    connection.send({ type: "control", id: this.id, control });
  }

  /** @param {number} index */
  #triggerAction(index) {
    if (this.#avatar?.actions[index]) this.#send({ act: this.#avatar.actions[index] });
  }

  /** @param {number} button */
  #onButtonPress(button) {
    if (HANDLING_INPUTS[button]) this.#send({ handle: HANDLING_INPUTS[button] });
    this.#triggerAction(button);
  }

  #poll() {
    if (!this.#avatar) return;
    const pad = navigator.getGamepads?.().find(Boolean);
    const stick = pad && Math.hypot(pad.axes[0], pad.axes[1]) > DEAD_ZONE ? [pad.axes[0], -pad.axes[1]] : [0, 0];
    const [sideways, forward] = [...this.#heldKeys].reduce(
      (sum, code) => sum.map((axis, index) => axis + (MOVE_KEYS[code]?.[index] ?? 0)),
      stick,
    );
    const [x, y] = this.screenRight();
    const steer = [sideways * x - forward * y, sideways * y + forward * x].map((axis) => Math.round(axis * 50) / 50);
    if (this.#lastSteer !== (this.#lastSteer = `${steer}`)) this.#send({ steer });
    pad?.buttons.forEach(({ pressed }, index) => pressed && !this.#pressedButtons[index] && this.#onButtonPress(index));
    this.#pressedButtons = pad?.buttons.map(({ pressed }) => pressed) ?? [];
  }
}
