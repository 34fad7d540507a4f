// Draws the latest chain of causes over the room, with those that were rejected.

import { link } from "../../connection.js";
import { arrow, circle, label, paint, pixel, trace } from "../../render2d/drawing.js";

/** For how many ticks it stays. */
const LINGER = 150;
const [CHOSEN, REJECTED] = ["#ffc857", "#9fb0c0"];

/** @param {import("../../render2d/drawing.js").Pen} pen */
export function drawChains(pen) {
  const verdict = link.figures?.verdicts[0];
  if (!verdict || (link.figures?.tick ?? 0) > verdict.tick + LINGER) return;
  const [unit, lines] = [pixel(pen), new Map()];
  paint(pen, circle(verdict.at, 9 * unit), { stroke: CHOSEN, width: 2 });
  verdict.chains.forEach(([score, links], place) => {
    const isChosen = place === 0 && verdict.outcome !== "nothing";
    const points = [verdict.at, ...links.flatMap(({ at, to }) => (to ? [at, to] : [at]))];
    const legs = points
      .slice(1)
      .flatMap(([x, y], leg) => arrow(points[leg], [x - points[leg][0], y - points[leg][1]], 9 * unit));
    paint(pen, trace(legs), isChosen ? { stroke: CHOSEN, width: 2.5 } : { stroke: `${REJECTED}90`, dashed: true });
    // Chains that end near each other get a line each, hung from the first of them.
    const end = points.at(-1) ?? verdict.at;
    const spot = [...lines.keys()].find(([x, y]) => Math.hypot(x - end[0], y - end[1]) < 110 * unit) ?? end;
    lines.set(spot, (lines.get(spot) ?? 0) + 1);
    const text = `${links.map(({ effect }) => effect).join(" → ") || verdict.event}  ${score.toFixed(2)}`;
    label(pen, text, spot, isChosen ? CHOSEN : REJECTED, -8 - 14 * lines.get(spot));
  });
}
