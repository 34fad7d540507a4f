// Says in one sentence what a creature is doing, and why.

import { TICKS_PER_SECOND } from "../../protocol.js";

/** @type {Record<string, string>} By the word that moved it. "them" becomes whom it is about. */
const REASONS = {
  see: "it saw them",
  reach: "it reached them",
  touch: "it touched them",
  hear: "it heard them",
  lose: "it lost sight of its target",
  after: "its time was up",
  every: "its timer came round",
  feeling: "a feeling passed its limit",
  message: "a message came",
  during: "of the scene",
  done: "it had finished",
  arrived: "it had arrived",
  enter: "it entered a zone",
  leave: "it left a zone",
  go: "its script said so",
  "force, from outside the piece": "it was forced to",
};

/**
 * @param {import("../../protocol.js").Species} species
 * @param {import("../../protocol.js").CreatureHistory} history
 * @param {import("../../protocol.js").Inspection | undefined} inspection
 */
export function explain(species, { states, decisions, course, tick }, inspection) {
  const layer = inspection?.layers[0];
  const name = species.states[layer?.state ?? states[0]]?.name;
  const entry = decisions.find(({ what }) => what.endsWith(`-> ${name}`));
  const seconds = layer?.seconds ?? (entry && (tick - entry.tick) / TICKS_PER_SECOND);
  const doing = `In "${name}"${layer?.it ? ` with ${layer.it}` : ""}${seconds === undefined ? "" : ` for ${Math.round(seconds)} s`}`;
  if (!entry) return `${doing}. Nothing has moved it in the last minutes.`;
  const cause = entry.cause.replaceAll("`", "");
  const reason =
    REASONS[cause]?.replace("them", layer?.it ? "them" : "its target") ??
    `of ${cause.includes(" ") ? cause : `its ${cause} event`}`;
  const levels = course.filter(([then]) => then >= entry.tick - 6).at(-1);
  const feelings = (levels && levels[0] <= entry.tick + 15 ? levels[1] : [])
    .map((level, index) => ({ name: species.feelings[index], level: level / 255 }))
    .sort((a, b) => b.level - a.level)
    .slice(0, 2)
    .map(({ name, level }) => `its ${name} was ${level.toFixed(1)}`);
  return `${doing}, because ${reason}.${feelings.length ? ` At that moment ${feelings.join(" and ")}.` : ""}`;
}
