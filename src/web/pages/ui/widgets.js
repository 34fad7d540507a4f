// Small elements that the panels are built from.

import { element } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export const button = (text, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, text);

/** @param {...Child} children */
export const row = (...children) => element("div", { className: "row" }, ...children);

/** @param {...Child} children */
export const wrappingRow = (...children) => element("div", { className: "row wrapping" }, ...children);

/** @param {...Child} children */
export const chips = (...children) => element("div", { className: "chips" }, ...children);

/** @param {string} text */
export const mutedText = (text) => element("p", { className: "muted" }, text);

/**
 * @param {string} title
 * @param {...Child} children
 */
export const section = (title, ...children) => element("section", {}, element("h2", {}, title), ...children);

/** @param {string[]} names */
export const options = (names) => names.map((name) => new Option(name, name));

/**
 * A label and a value, with a progress bar under them.
 * @param {Child} label
 * @param {string} color
 */
export function meter(label, color) {
  const value = element("span", { className: "value" });
  const line = element("div", { className: "meter" }, label, value);
  line.style.setProperty("--color", color);
  /** @type {(text: string, fraction: number) => HTMLElement} */
  const set = (text, fraction) => {
    value.textContent = text;
    line.style.setProperty("--fraction", `${Math.max(0, Math.min(fraction || 0, 1)) * 100}%`);
    return line;
  };
  return { line, set };
}
