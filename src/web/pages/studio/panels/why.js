// What one creature is doing and why: now, or at the moment that has been gone back to.

import { chosen, pick, rewind, source } from "../actions.js";
import { button, clock, element, ink, meter, quiet, refresh, row, section } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { avatar } from "./take-over.js";
import { chart } from "../../ui/time-series.js";
import { addTab, openTab } from "./tabs.js";

const { panel, on } = addTab("Why");
const [head, states, feelings, pulls, rules, decisions] = Array.from({ length: 6 }, () => element("div"));
panel.append(head, avatar, states, feelings, pulls, rules, decisions);

/** @param {number} step */
function next(step) {
  /** @type {number[]} */
  const ids = [];
  link.frame?.eachCreature((id) => ids.push(id));
  pick(ids.at((ids.indexOf(chosen.creature ?? -1) + step) % ids.length));
}

/**
 * Lines that are built once for each list of names, and whose figures are then changed in place.
 * @param {HTMLElement} parent
 * @param {string} title
 * @param {{ name: string, place: import("../../protocol.js").Place, color: string, text: string, share: number, depth?: number }[]} lines
 */
function meters(parent, title, lines) {
  refresh(
    parent,
    lines.map(({ name, place }) => [name, place]),
    () => {
      const label = (/** @type {typeof lines[0]} */ { name, place, depth = 0 }) =>
        element("span", {}, " ".repeat(depth) + name, " ", source(place));
      made.set(
        parent,
        lines.map((line) => meter(label(line), line.color)),
      );
      return lines.length ? [section(title, ...(made.get(parent) ?? []).map((one) => one.line))] : [];
    },
  );
  made
    .get(parent)
    ?.forEach((one, index) =>
      one.set(lines[index].text, lines[index].share).style.setProperty("--color", lines[index].color),
    );
}

/** @type {Map<HTMLElement, ReturnType<typeof meter>[]>} */
const made = new Map();

/** @param {import("../../protocol.js").Species | undefined} species */
function showMind(species) {
  const { inspection: now, story } = link;
  const layers = (now?.layers ?? story?.states.map((state) => ({ state, seconds: undefined, it: "" })) ?? []).filter(
    ({ state }) => species?.states[state],
  );
  meters(
    states,
    "States",
    layers.flatMap(({ state, seconds, it }, layer) => {
      if (!species) return [];
      const { name, place } = species.states[state];
      return {
        name: layer ? `${species.layers[layer].name}: ${name}` : name,
        place,
        color: layer ? "#9db2c4" : link.numbers.looks[species.firstLook + state].color,
        text: [it && `it: ${it}`, seconds !== undefined && `${seconds.toFixed(1)} s`].filter(Boolean).join(" · "),
        share: 1,
      };
    }),
  );
  const forces = (now?.pulls ?? []).map(({ word, force, place }, index) => ({
    name: word,
    place,
    color: ink(index),
    size: Math.hypot(...force),
  }));
  meters(
    pulls,
    "Steering, in m/s²",
    forces.map((one) => ({
      ...one,
      text: one.size.toFixed(2),
      share: one.size / Math.max(1, ...forces.map((other) => other.size)),
    })),
  );
  const strongest = Math.max(1, ...(now?.strengths ?? []).map(Number));
  meters(
    rules,
    "Rules",
    (now ? (species?.rules ?? []) : []).map((rule, index) => {
      const [strength, wins] = [now?.strengths[index], now?.winner === index];
      return {
        ...rule,
        color: wins ? "#6ee7a0" : "#51677a",
        text: `${wins ? "wins · " : ""}${strength?.toFixed(2) ?? "shut"}`,
        share: (strength ?? 0) / strongest,
      };
    }),
  );
}

function show() {
  const { story, inspection } = link;
  const species = link.piece.species[story?.herd ?? inspection?.herd ?? -1];
  const title = species
    ? `${species.name} ${chosen.creature}`
    : chosen.creature === undefined
      ? "Nobody is picked"
      : story === null
        ? `#${chosen.creature} is not here`
        : "…";
  refresh(head, [title, chosen.tick !== undefined], () => [
    row(
      element("h2", { className: "grow title" }, title),
      button("Previous", () => next(-1)),
      button("Next", () => next(1)),
    ),
    ...(species ? [] : [quiet("Choose Inspect above the room, and tap a creature.")]),
    ...(species && chosen.tick !== undefined
      ? [quiet("This is the past. Forces and strengths are shown only live, or paused.")]
      : []),
  ]);
  showMind(species);
  const course = [...(story?.course ?? [])].reverse();
  const levels = inspection?.feelings ?? course.at(-1)?.[1].map((level) => level / 255) ?? [];
  const lines =
    species?.feelings.map((name, index) => meter(name, ink(index)).set(levels[index]?.toFixed(2), levels[index])) ?? [];
  const traits =
    inspection?.traits.map((value, index) => `${species?.traits[index]} ${Number(value.toFixed(2))}`) ?? [];
  feelings.replaceChildren(
    ...(lines.length
      ? [
          section(
            "Feelings",
            chart(
              course,
              lines.map((_, index) => ink(index)),
              { label: "Feelings over the last minute", top: 255 },
            ),
            ...lines,
          ),
        ]
      : []),
    ...(traits.length ? [section("Traits", quiet(traits.join(" · ")))] : []),
  );
  refresh(decisions, story?.decisions ?? null, () =>
    story
      ? [
          section(
            "Last decisions",
            ...story.decisions.map(decision),
            !story.decisions.length && quiet("None in the last minutes."),
          ),
        ]
      : [],
  );
}

/** @param {import("../../protocol.js").Story["decisions"][0]} one */
function decision({ tick, what, cause, scores, place }) {
  const over = scores.map(([name, score]) => `${name} ${score.toFixed(2)}`).join(", ");
  const when = button(clock(tick), () => rewind(tick + 3), { className: "source", title: "Go back to it" });
  return element(
    "div",
    { className: "entry" },
    row(element("span", { className: "grow" }, what.replace("->", "→")), when),
    element("p", { className: "quiet" }, `by ${cause.replaceAll("`", "")} `, source(place), over && ` · ${over}`),
  );
}

let due = 0;
on("story picked rewound piece", show);
// Figures that changed on every tick could not be read.
on("inspection", () => performance.now() > due && ((due = performance.now() + 120), show()));
link.on("picked", () => chosen.creature !== undefined && document.body.dataset.tab !== "Knobs" && openTab("Why"));
