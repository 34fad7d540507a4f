// A slider that a finger can scroll past. It moves only once the finger has gone sideways.

import { element } from "./dom.js";

/** In pixels. */
const SLACK = 8;

/**
 * @param {Partial<HTMLInputElement>} properties
 * @param {{ onInput: (value: number) => void, onCommit?: () => void }} listener
 */
export function slider(properties, { onInput, onCommit }) {
  const input = element("input", { type: "range", ...properties });
  /** @type {{ x: number, y: number, value: string } | undefined} A finger that has not shown what it is after. */
  let undecided;
  const restore = () => undecided && (input.value = undecided.value);
  input.onpointerdown = ({ pointerType, clientX: x, clientY: y }) =>
    void (undecided = pointerType === "touch" ? { x, y, value: input.value } : undefined);
  input.onpointermove = ({ clientX: x, clientY: y }) => {
    if (undecided && Math.abs(x - undecided.x) > Math.max(SLACK, Math.abs(y - undecided.y))) undecided = undefined;
  };
  input.onkeydown = () => void (undecided = undefined);
  input.oninput = () => (undecided ? restore() : onInput(input.valueAsNumber));
  input.onchange = () => (undecided ? restore() : onCommit?.());
  return input;
}
