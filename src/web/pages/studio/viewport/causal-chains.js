// Draws the latest chain of causes over the room, with those that were rejected.

import { connection } from "../../connection.js";
import { arrow, circle, drawLabel, drawPath, metresPerPixel, polylines } from "../../render2d/drawing.js";

const VISIBLE_TICKS = 150;
const [CHOSEN_COLOR, REJECTED_COLOR] = ["#ffc857", "#9fb0c0"];

/** @param {import("../../render2d/drawing.js").Context2D} context */
export function drawCausalChains(context) {
  const latest = connection.figures?.verdicts[0];
  if (!latest || (connection.figures?.tick ?? 0) > latest.tick + VISIBLE_TICKS) return;
  const [unit, labelCounts] = [metresPerPixel(context), new Map()];
  drawPath(context, circle(latest.at, 9 * unit), { stroke: CHOSEN_COLOR, width: 2 });
  latest.chains.forEach(([score, steps], rank) => {
    const isChosen = rank === 0 && latest.outcome !== "nothing";
    const points = [latest.at, ...steps.flatMap(({ at, to }) => (to ? [at, to] : [at]))];
    const arrows = points
      .slice(1)
      .flatMap(([x, y], index) => arrow(points[index], [x - points[index][0], y - points[index][1]], 9 * unit));
    drawPath(
      context,
      polylines(arrows),
      isChosen ? { stroke: CHOSEN_COLOR, width: 2.5 } : { stroke: `${REJECTED_COLOR}90`, dashed: true },
    );
    // Chains that end near each other have their labels stacked under the first one's.
    const end = points.at(-1) ?? latest.at;
    const anchor = [...labelCounts.keys()].find(([x, y]) => Math.hypot(x - end[0], y - end[1]) < 110 * unit) ?? end;
    labelCounts.set(anchor, (labelCounts.get(anchor) ?? 0) + 1);
    const text = `${steps.map(({ effect }) => effect).join(" → ") || latest.event}  ${score.toFixed(2)}`;
    drawLabel(context, text, anchor, isChosen ? CHOSEN_COLOR : REJECTED_COLOR, -8 - 14 * labelCounts.get(anchor));
  });
}
