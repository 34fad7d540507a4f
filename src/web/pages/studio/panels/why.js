// The Why tab: what the selected creature is doing and why, now or at the moment that has been rewound to.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { formatTime } from "../../ui/format.js";
import { paletteColor } from "../../ui/palette.js";
import { timeSeriesPlot } from "../../ui/time-series.js";
import { button, meter, mutedText, row, section } from "../../ui/widgets.js";
import { rewind, selectCreature, selection } from "../selection.js";
import { sourceLink } from "../source-link.js";
import { explain } from "./explanation.js";
import { addTab, openTab } from "./tabs.js";
import { takeOverSection } from "./take-over.js";

const { panel, on } = addTab("Why");
const answer = element("p", { className: "answer" });
const [header, states, feelings, steering, rules, decisions] = Array.from({ length: 6 }, () => element("div"));
panel.append(header, answer, takeOverSection, states, feelings, steering, rules, decisions);

/** @param {number} step */
function selectNext(step) {
  /** @type {number[]} */
  const ids = [];
  connection.frame?.eachCreature((id) => ids.push(id));
  selectCreature(ids.at((ids.indexOf(selection.creature ?? -1) + step) % ids.length));
}

/**
 * Meters are built once for each list of names, and their values are then updated in place.
 * @param {HTMLElement} parent
 * @param {string} title
 * @param {{ name: string, place: import("../../protocol.js").SourceLocation, color: string, text: string, fraction: number, depth?: number }[]} lines
 */
function renderMeters(parent, title, lines) {
  renderIfChanged(
    parent,
    lines.map(({ name, place }) => [name, place]),
    () => {
      const label = (/** @type {typeof lines[0]} */ { name, place, depth = 0 }) =>
        element("span", {}, element("span", { className: "indent" }, "│ ".repeat(depth)), name, " ", sourceLink(place));
      metersByParent.set(
        parent,
        lines.map((line) => meter(label(line), line.color)),
      );
      return lines.length ? [section(title, ...(metersByParent.get(parent) ?? []).map((item) => item.line))] : [];
    },
  );
  metersByParent
    .get(parent)
    ?.forEach((item, index) =>
      item.set(lines[index].text, lines[index].fraction).style.setProperty("--color", lines[index].color),
    );
}

/** @type {Map<HTMLElement, ReturnType<typeof meter>[]>} */
const metersByParent = new Map();

/** @param {import("../../protocol.js").Species | undefined} species */
function showBehaviour(species) {
  const { inspection, story: creatureHistory } = connection;
  const layers = (
    inspection?.layers ??
    creatureHistory?.states.map((state) => ({ state, seconds: undefined, it: "" })) ??
    []
  ).filter(({ state }) => species?.states[state]);
  renderMeters(
    states,
    "States",
    layers.flatMap(({ state, seconds, it }, layer) => {
      if (!species) return [];
      const { name, place } = species.states[state];
      return {
        name: layer ? `${species.layers[layer].name}: ${name}` : name,
        place,
        color: layer ? "#9db2c4" : connection.numbers.looks[species.firstLook + state].color,
        text: [it && `it: ${it}`, seconds !== undefined && `${seconds.toFixed(1)} s`].filter(Boolean).join(" · "),
        fraction: 1,
      };
    }),
  );
  const forces = (inspection?.pulls ?? []).map(({ word, force, place }, index) => ({
    name: word,
    place,
    color: paletteColor(index),
    size: Math.hypot(...force),
  }));
  renderMeters(
    steering,
    "Steering, in m/s²",
    forces.map((force) => ({
      ...force,
      text: force.size.toFixed(2),
      fraction: force.size / Math.max(1, ...forces.map((other) => other.size)),
    })),
  );
  const strongest = Math.max(1, ...(inspection?.strengths ?? []).map(Number));
  /** The depth of the shut rule that the ones which follow are inside. */
  let shutDepth = Infinity;
  renderMeters(
    rules,
    "Rules",
    (inspection ? (species?.rules ?? []) : []).map((rule, index) => {
      if (rule.depth <= shutDepth) shutDepth = inspection?.strengths[index] === null ? rule.depth : Infinity;
      const [strength, wins] = [
        shutDepth < Infinity ? undefined : inspection?.strengths[index],
        inspection?.winner === index,
      ];
      return {
        ...rule,
        color: wins ? "#6ee7a0" : "#51677a",
        text: `${wins ? "wins · " : ""}${strength?.toFixed(2) ?? "shut"}`,
        fraction: (strength ?? 0) / strongest,
      };
    }),
  );
}

function show() {
  const { story: creatureHistory, inspection } = connection;
  const species = connection.piece.species[creatureHistory?.herd ?? inspection?.herd ?? -1];
  const title = species
    ? `${species.name} ${selection.creature}`
    : selection.creature === undefined
      ? "Nobody is picked"
      : creatureHistory === null
        ? `#${selection.creature} is not here`
        : "…";
  renderIfChanged(header, [title, selection.tick !== undefined], () => [
    row(
      element("h2", { className: "grow title" }, title),
      button("Previous", () => selectNext(-1)),
      button("Next", () => selectNext(1)),
    ),
    ...(species ? [] : [mutedText("Choose Inspect above the room, and tap a creature.")]),
    ...(species && selection.tick !== undefined
      ? [mutedText("This is the past. Forces and strengths are shown only live, or paused.")]
      : []),
  ]);
  answer.textContent = species && creatureHistory ? explain(species, creatureHistory, inspection) : "";
  showBehaviour(species);
  const feelingHistory = [...(creatureHistory?.course ?? [])].reverse();
  const levels = inspection?.feelings ?? feelingHistory.at(-1)?.[1].map((level) => level / 255) ?? [];
  const lines =
    species?.feelings.map((name, index) =>
      meter(name, paletteColor(index)).set(levels[index]?.toFixed(2), levels[index]),
    ) ?? [];
  const traits =
    inspection?.traits.map((value, index) => `${species?.traits[index]} ${Number(value.toFixed(2))}`) ?? [];
  feelings.replaceChildren(
    ...(lines.length
      ? [
          section(
            "Feelings",
            timeSeriesPlot(
              feelingHistory,
              lines.map((_, index) => paletteColor(index)),
              { label: "Feelings over the last minute", top: 255, topLabel: "1" },
            ),
            ...lines,
          ),
        ]
      : []),
    ...(traits.length ? [section("Traits", mutedText(traits.join(" · ")))] : []),
  );
  renderIfChanged(decisions, creatureHistory?.decisions ?? null, () =>
    creatureHistory
      ? [
          section(
            "Last decisions",
            ...creatureHistory.decisions.map(decisionEntry),
            !creatureHistory.decisions.length && mutedText("None in the last minutes."),
          ),
        ]
      : [],
  );
}

/** @param {import("../../protocol.js").CreatureHistory["decisions"][0]} decision */
function decisionEntry({ tick, what, cause, scores, place }) {
  const scoreList = scores.map(([name, score]) => `${name} ${score.toFixed(2)}`).join(", ");
  const timeButton = button(formatTime(tick), () => rewind(tick + 3), { className: "source", title: "Go back to it" });
  return element(
    "div",
    { className: "entry" },
    row(element("span", { className: "grow" }, what.replace("->", "→")), timeButton),
    element(
      "p",
      { className: "muted" },
      `by ${cause.replaceAll("`", "")} `,
      sourceLink(place),
      scoreList && ` · ${scoreList}`,
    ),
  );
}

let nextRefreshTime = 0;
on("story picked rewound piece", show);
// Values that changed on every tick could not be read.
on("inspection", () => performance.now() > nextRefreshTime && ((nextRefreshTime = performance.now() + 120), show()));
connection.on(
  "picked",
  () => selection.creature !== undefined && document.body.dataset.tab !== "Knobs" && openTab("Why"),
);
