// Merges two people's edits of one text.

import { diff3Merge } from "../vendor/diff3.js";

/** @type {(text: string) => string[]} */
export const linesOf = (text) => text.match(/.*\n|.+/g) ?? [];
/** @type {(lines: string[]) => string[]} */
const wordsOf = (lines) => lines.join("").match(/[\w.]+|[^]/gu) ?? [];

/** Comparing word by word takes time with the square of their number. */
const MOST_WORDS = 2000;

/**
 * `mine` and `theirs` are the merged text with each clash settled for that side. They are the same if there is none.
 * @param {{ base: string, mine: string, theirs: string }} texts
 */
export function merge({ base, mine, theirs }) {
  const result = { mine: "", theirs: "", clashes: /** @type {{ mine: string, theirs: string }[]} */ ([]) };
  for (const { ok, conflict } of diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs))) {
    const [a, o, b] = [conflict?.a, conflict?.o, conflict?.b].map((lines) => wordsOf(lines ?? []));
    // Neighbouring lines, or two parts of one line, are no real clash.
    const finer = conflict && o.length && a.length + o.length + b.length < MOST_WORDS ? diff3Merge(a, o, b) : undefined;
    const agreed = ok ?? (finer?.every((region) => region.ok) ? finer.flatMap((region) => region.ok ?? []) : undefined);
    const part = { mine: (agreed ?? a).join(""), theirs: (agreed ?? b).join("") };
    if (!agreed) result.clashes.push(part);
    result.mine += part.mine;
    result.theirs += part.theirs;
  }
  return result;
}
