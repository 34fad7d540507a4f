// Links from the studio to the manual's entries.

import { element } from "../ui/dom.js";
import { words } from "./words.js";

/**
 * @param {string} address A page, and perhaps a heading.
 * @param {string} text
 */
const link = (address, text) =>
  element("a", { href: `manual#${address}`, target: "manual", className: "manual-link" }, text);

/** @param {string} name */
export const wordLink = (name) => link(`reference/words.md/${name}`, `“${name}” in the manual`);

/**
 * The entry of the word that a problem suggests, names, or points into.
 * @param {import("../protocol.js").Problem} problem
 */
export function problemLink({ title, text, place }) {
  const [, line = "", indent = ""] = text.match(/^ *\d+ \| (.*)\n *\| ( *)\^/m) ?? [];
  const opened = [
    ...line
      .slice(0, indent.length + (line.slice(indent.length).match(/^\w+\s*[{("]/)?.[0].length ?? 0))
      .matchAll(/(\w+)\s*[{("]/g),
  ];
  const suggested = /has no key|no (state|species|feeling|trait)/.test(title)
    ? []
    : [...text.matchAll(/did you mean "(\w+)"/g)];
  const names = [...title.matchAll(/`(\w+)`/g), ...suggested, ...opened.reverse()].map((found) => found[1]);
  const name = names.find((name) => words.some((word) => word.name === name));
  if (/the limit is/.test(text)) return link("reference/words.md/limits", "Limits in the manual");
  if (/too heavy/.test(title)) return link("internals/performance.md/keeping-a-piece-fast", "Keeping a piece fast");
  if (name) return wordLink(name);
  return place
    ? link("guides/language.md", "The language in the manual")
    : link("guides/unattended.md", "Running a show in the manual");
}
