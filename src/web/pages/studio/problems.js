// Script errors and warnings, shown until they are fixed.

import { element } from "../ui/dom.js";
import { formatCount } from "../ui/format.js";
import { problemLink } from "./manual-links.js";
import { sourceLink } from "./source-link.js";
import { loadWords } from "./words.js";

/** @type {Map<string, { card: HTMLDetailsElement, count: HTMLElement }>} */
let cards = new Map();

/**
 * A card is reused while its problem lasts, so that it stays folded or scrolled.
 * @param {HTMLElement} panel
 * @param {import("../protocol.js").Problem[]} problems
 */
export function showProblems(panel, problems) {
  const before = cards;
  cards = new Map();
  for (const problem of problems) {
    const entry = before.get(problem.text) ?? createCard(problem);
    entry.count.textContent = problem.count > 1 ? formatCount(problem.count, "time") : "";
    cards.set(problem.text, entry);
    if (!entry.card.isConnected) panel.append(entry.card);
  }
  for (const [text, { card }] of before) {
    if (!cards.has(text)) card.remove();
  }
}

/** @param {import("../protocol.js").Problem} problem */
function createCard(problem) {
  const { error, title, text, place } = problem;
  const count = element("small");
  const detail = text.split("\n").slice(1).join("\n");
  const card = element(
    "details",
    {},
    element("summary", {}, title, count),
    element("pre", {}, detail),
    sourceLink(place),
  );
  card.className = error ? "error" : "warning";
  card.open = error;
  // With the link down there are no words, and the card goes without.
  loadWords().then(
    () => card.append(problemLink(problem)),
    () => {},
  );
  return { card, count };
}
