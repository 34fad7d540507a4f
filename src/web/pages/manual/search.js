// Finds the sections of the manual that have all the words of a query.

/** @typedef {{ path: string, anchor: string, page: string, heading: string, text: string }} Section */

const MOST_HITS = 30;

/**
 * @param {string} path
 * @param {DocumentFragment} page
 */
export function sectionsOf(path, page) {
  /** @type {Section[]} */
  const sections = [];
  for (const { tagName, id, textContent } of page.children) {
    const last = sections.at(-1);
    if (/^H[123]$/.test(tagName)) {
      sections.push({ path, anchor: id, page: sections[0]?.page ?? textContent, heading: textContent, text: "" });
    } else if (last) {
      last.text += `${textContent.replace(/\s+/g, " ")} `;
    }
  }
  return sections;
}

/**
 * A word counts most in a heading. Each hit has the stretch of its text round the first word.
 * @param {Section[]} sections
 * @param {string} query
 */
export function search(sections, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const hits = sections.flatMap((section) => {
    const [heading, text] = [section.heading.toLowerCase(), section.text.toLowerCase()];
    const scores = words.map(
      (word) => (heading === word ? 40 : heading.includes(word) ? 10 : 0) + Math.min(text.split(word).length - 1, 5),
    );
    const start = Math.max(text.indexOf(words[0]) - 60, 0);
    const excerpt = `${start ? "…" : ""}${section.text.slice(start, start + 200)}…`;
    return scores.includes(0) ? [] : { ...section, excerpt, score: scores.reduce((sum, score) => sum + score, 0) };
  });
  return hits.sort((one, other) => other.score - one.score).slice(0, MOST_HITS);
}
