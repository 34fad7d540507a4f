// Steers a creature from the keyboard, a gamepad or a stick on the screen, and triggers its actions.

import { connection } from "./connection.js";

/** @type {Record<string, number[]>} */
const MOVE_KEYS = { KeyW: [0, 1], KeyA: [-1, 0], KeyS: [0, -1], KeyD: [1, 0] };
/** @type {Record<string, string>} How things are handled, by key code or by gamepad button. */
const HANDLING_INPUTS = { KeyE: "use", KeyF: "grasp", KeyT: "throw", 5: "use", 4: "grasp", 7: "throw" };
const DEAD_ZONE = 0.15;

/** A participant who is silent for long loses their avatar. */
const HEARTBEAT_MS = 1000;

export const KEYS_HINT = "W, A, S and D walk. 1 to 9 act. E uses, F grasps or puts down, and T throws.";

/** @typedef {{ id?: number, key?: string, actions: string[] }} Avatar A creature's id, or else a participant's key. */

export class AvatarController {
  /** @type {Avatar | undefined} */
  avatar;
  /** @type {() => number[]} The direction in the room that is to the right on the screen. */
  screenRight = () => [1, 0];
  /** Of the stick on the screen: to the right and forward, from -1 to 1. */
  touchStick = [0, 0];
  /** @type {Set<string>} */
  #heldKeys = new Set();
  /** @type {boolean[]} */
  #pressedButtons = [];
  #lastSteer = "";
  /** @type {number[] | undefined} It holds while a move lasts, or a camera that follows would steer in circles. */
  #right;

  constructor() {
    addEventListener("keydown", ({ code, repeat, target, ctrlKey, metaKey }) => {
      if (ctrlKey || metaKey || (target instanceof Element && target.closest(".code, input:not([type=range])"))) return;
      if (MOVE_KEYS[code] && !repeat) this.#right = undefined;
      this.#heldKeys.add(code);
      if (HANDLING_INPUTS[code] && !repeat) this.send({ handle: HANDLING_INPUTS[code] });
      if (/^Digit[1-9]$/.test(code) && !repeat) this.#triggerAction(Number(code.at(-1)) - 1);
    });
    addEventListener("keyup", ({ code }) => this.#heldKeys.delete(code));
    addEventListener("blur", () => this.#heldKeys.clear());
    connection.on("welcome", () => (this.#lastSteer = ""));
    setInterval(() => this.#poll(), 33);
    setInterval(() => this.avatar?.key && (this.#lastSteer = ""), HEARTBEAT_MS);
  }

  get id() {
    return this.avatar?.id;
  }

  /** @param {Avatar} [avatar] Left out, the creature is let go. */
  control(avatar) {
    if (avatar?.id !== this.id) this.send("release");
    [this.avatar, this.#lastSteer] = [avatar, ""];
  }

  /** @param {unknown} control */
  send(control) {
    if (!this.avatar) return;
    const { id, key } = this.avatar;
    connection.send(key ? { type: "play", key, control } : { type: "control", id, control });
  }

  /** @param {number} index */
  #triggerAction(index) {
    if (this.avatar?.actions[index]) this.send({ act: this.avatar.actions[index] });
  }

  /** @param {number} button */
  #onButtonPress(button) {
    if (HANDLING_INPUTS[button]) this.send({ handle: HANDLING_INPUTS[button] });
    this.#triggerAction(button);
  }

  #poll() {
    if (!this.avatar) return;
    const pad = navigator.getGamepads?.().find(Boolean);
    const isTilted = pad && Math.hypot(pad.axes[0], pad.axes[1]) > DEAD_ZONE;
    const [sideways, forward] = [...this.#heldKeys].reduce(
      (sum, code) => sum.map((axis, index) => axis + (MOVE_KEYS[code]?.[index] ?? 0)),
      isTilted ? [pad.axes[0], -pad.axes[1]] : this.touchStick,
    );
    if (!sideways && !forward) this.#right = undefined;
    const [x, y] = (this.#right ??= [...this.screenRight()]);
    const steer = [sideways * x - forward * y, sideways * y + forward * x].map((axis) => Math.round(axis * 50) / 50);
    if (this.#lastSteer !== (this.#lastSteer = `${steer}`)) this.send({ steer });
    pad?.buttons.forEach(({ pressed }, index) => pressed && !this.#pressedButtons[index] && this.#onButtonPress(index));
    this.#pressedButtons = pad?.buttons.map(({ pressed }) => pressed) ?? [];
  }
}
