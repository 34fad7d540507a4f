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
 * Rebuilds the children only when `data` has changed, so that a click or the focus in them is not lost.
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
