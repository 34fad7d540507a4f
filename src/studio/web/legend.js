// Each species' states, with their colours and how many are in them.

import { element } from "./dom.js";

export class Legend {
  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.panel = panel;
    /** @type {{ total: HTMLOutputElement, rows: { look: number, item: HTMLLIElement, count: HTMLOutputElement }[] }[]} */
    this.species = [];
    this.counts = new Uint32Array();
  }

  /** @param {import("./protocol.js").Piece} piece */
  setPiece({ looks }) {
    this.counts = new Uint32Array(looks.length);
    this.panel.replaceChildren();
    this.species = [...new Set(looks.filter((look) => look.main).map((look) => look.species))].map((name) => {
      const rows = looks.flatMap(({ species, state, main, color }, look) => {
        if (species !== name || !main) return [];
        const count = quietOutput();
        const item = element("li", element("span", state), count);
        item.style.setProperty("--color", color);
        return [{ look, item, count }];
      });
      const total = quietOutput();
      this.panel.append(element("section", element("h2", name, total), element("ul", ...rows.map((row) => row.item))));
      return { total, rows };
    });
  }

  /** @param {import("./protocol.js").Frame} frame */
  count(frame) {
    const counts = this.counts.fill(0);
    frame.eachCreature((_, look) => counts[look]++);
    for (const { total, rows } of this.species) {
      const all = rows.reduce((sum, row) => sum + counts[row.look], 0);
      total.value = all.toLocaleString("en");
      for (const { look, item, count } of rows) {
        count.value = counts[look].toLocaleString("en");
        item.style.setProperty("--share", `${(100 * counts[look]) / Math.max(all, 1)}%`);
      }
    }
  }
}

/** A screen reader would otherwise read out every change. */
function quietOutput() {
  const output = element("output");
  output.ariaLive = "off";
  return output;
}
