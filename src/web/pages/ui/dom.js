// Text from a piece only ever enters the page through `append` and `textContent`, so it is never read as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flatMap((child) => child || []));
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export const button = (text, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, text);

/** @param {...Child} children */
export const row = (...children) => element("div", { className: "row" }, ...children);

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
 * A line with a bar along its foot.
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

/**
 * Builds a part anew only when what it shows has changed, so that a click or the focus in it is not lost.
 * @param {HTMLElement} parent
 * @param {unknown} data
 * @param {() => Node[]} build
 */
export function renderIfChanged(parent, data, build) {
  const key = JSON.stringify(data);
  if (renderedKeys.get(parent) === key) return;
  renderedKeys.set(parent, key);
  parent.replaceChildren(...build());
}

/** @type {WeakMap<HTMLElement, string>} */
const renderedKeys = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {number} count
 * @param {string} noun
 */
export const formatCount = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} tick */
export const formatTime = (tick) => `${Math.floor(tick / 1800)}:${((tick % 1800) / 30).toFixed(1).padStart(4, "0")}`;

/** Told apart on a dark ground. */
const PALETTE = ["#5cc8e8", "#ffc857", "#ff6b6b", "#a78bfa", "#6ee7a0", "#f59ed4", "#ff9f5a", "#7a9cff"];

/** @param {number} index */
export const paletteColor = (index) => PALETTE[index % PALETTE.length];
