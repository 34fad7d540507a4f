// The Watch tab: populations over time, the cost of a tick, trackers, messages and the log.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { formatCount, formatTime } from "../../ui/format.js";
import { paletteColor } from "../../ui/palette.js";
import { timeSeriesPlot } from "../../ui/time-series.js";
import { meter, mutedText, row, section } from "../../ui/widgets.js";
import { sourceLink } from "../source-link.js";
import { addTab } from "./tabs.js";

const TICK_MS = 1000 / 30;
const [MAX_SAMPLES, MAX_LOG_LINES] = [750, 200];

const { panel, on } = addTab("Watch");
const [visitors, populations, phases, scripts, trackers, messages] = Array.from({ length: 6 }, () => element("div"));
const log = element("div", { className: "log", tabIndex: 0, role: "log" });
const causeList = element("div");
const causesSection = section("Causes", causeList);
panel.append(
  causesSection,
  section("Visitors", visitors),
  section("Populations, by state", populations),
  section("A tick, in ms", phases, scripts),
  section("Trackers", trackers),
  section("Messages", messages),
  section("Log", log),
);

/** @type {[number, Map<string, number>][]} Counts are kept by name, so that they outlast a save. */
let samples = [];
/** @type {[number, number[]][]} */
let visitorSamples = [];

/** @type {<T>(all: [number, T][]) => [number, T][]} */
const untilShown = (all) => all.filter(([tick]) => !connection.isPast || tick <= (connection.frame?.tick ?? 0));

/** @param {import("../../protocol.js").Species} species */
const stateKeys = ({ name, states }) => states.map((state) => `${name}\n${state.name}`);

/** @type {(tick: number, counts: number[]) => [number, Map<string, number>]} */
const toSample = (tick, counts) => [
  tick,
  new Map(connection.piece.species.flatMap(stateKeys).map((key, look) => [key, counts[look] ?? 0])),
];

/** @param {import("../../protocol.js").Species} species */
function populationRows(species) {
  const mainStates = [...species.states.keys()].filter((state) => !species.states[state].layer);
  const keys = stateKeys(species);
  /** @type {[number, number[]][]} */
  const counts = untilShown(samples).map(([tick, counts]) => [
    tick,
    mainStates.map((state) => counts.get(keys[state]) ?? 0),
  ]);
  const total = mainStates.reduce(
    (sum, state) => sum + (connection.figures?.census[species.firstLook + state] ?? 0),
    0,
  );
  const colors = mainStates.map((state) => connection.numbers.looks[species.firstLook + state].color);
  return [
    row(element("span", { className: "grow" }, species.name), mutedText(total.toLocaleString("en"))),
    timeSeriesPlot(counts, colors, {
      label: `${species.name} by state`,
      names: mainStates.map((state) => species.states[state].name),
    }),
  ];
}

/**
 * @param {import("../../protocol.js").InterceptedEvent} intercepted
 * @param {number} age Only the latest lists what was rejected.
 */
function interceptedEventRows({ tick, event, thing, outcome, disruption, chains }, age) {
  const title = element("span", { className: "grow" }, `${event} ${thing}: ${outcome}`);
  const scored = chains.slice(0, age ? 1 : undefined).map(([score, steps], rank) => {
    const name = steps.map((step) => `${step.effect} (${step.thing})`).join(" → ");
    return meter(name || event, rank || outcome === "nothing" ? "#66788a" : "#ffc857").set(score.toFixed(2), score);
  });
  return [row(mutedText(formatTime(tick)), title, mutedText(`disruption ${disruption.toFixed(1)}`)), ...scored];
}

/** @param {import("../../protocol.js").Stats} stats */
function show(stats) {
  causesSection.hidden = !stats.verdicts.length;
  renderIfChanged(causeList, stats.verdicts, () => stats.verdicts.slice(0, 4).flatMap(interceptedEventRows));
  visitors.replaceChildren(
    mutedText(`${formatCount(connection.frame?.visitors ?? 0, "visitor")} in the room`),
    timeSeriesPlot(untilShown(visitorSamples), ["#f4efe6"], { label: "Visitors" }),
  );
  populations.replaceChildren(...connection.piece.species.filter((species) => !species.unseen).flatMap(populationRows));
  const total = stats.phases.reduce((sum, [, ms]) => sum + ms, 0);
  phases.replaceChildren(
    meter(`all, of ${TICK_MS.toFixed(1)}`, total > TICK_MS ? "#ff6b6b" : "#6ee7a0").set(
      total.toFixed(2),
      total / TICK_MS,
    ),
    ...stats.phases.map(([name, ms]) => meter(name, paletteColor(0)).set(ms.toFixed(2), ms / total)),
  );
  if (!scripts.matches(":hover, :focus-within"))
    scripts.replaceChildren(
      ...stats.scripts.map(([place, ms]) => meter(sourceLink(place), paletteColor(1)).set(ms.toFixed(3), ms / total)),
    );
  const health = stats.trackers.map(({ name, dialect, alive, packets, count }) =>
    meter(name, alive ? "#6ee7a0" : "#ff6b6b").set(
      alive ? `${dialect} · ${formatCount(count, "visitor")}` : packets ? "dead" : "not heard",
      1,
    ),
  );
  trackers.replaceChildren(
    ...health,
    mutedText(
      stats.dropped ? `${formatCount(stats.dropped, "packet")} dropped` : health.length ? "" : "None has been heard.",
    ),
  );
  const latest = stats.letters.slice(-12).reverse();
  renderIfChanged(messages, latest, () =>
    latest.length
      ? latest.map(({ tick, from, to, name, value }) =>
          row(
            mutedText(formatTime(tick)),
            element("span", { className: "grow" }, `${name} ${value}`),
            mutedText(`${from ? `#${from}` : "outside"} → ${to}`),
          ),
        )
      : [mutedText("None has been sent.")],
  );
}

connection.on("welcome", () => ([samples, visitorSamples, log.textContent] = [[], [], ""]));
connection.on("piece", async () => {
  /** @type {[number, number[]][]} */
  const past = samples.length ? [] : await connection.request({ type: "past" }).catch(() => []);
  samples.unshift(
    ...past
      .reverse()
      .filter(([tick]) => tick < (samples[0]?.[0] ?? Infinity))
      .map(([tick, counts]) => toSample(tick, counts)),
  );
});
connection.on("figures", () => {
  if (!connection.figures) return;
  const { tick, census: counts, log: lines } = connection.figures;
  if (tick !== samples.at(-1)?.[0] && !connection.figures.isPast && !connection.isPast) {
    samples = [...samples.slice(-MAX_SAMPLES), toSample(tick, counts)];
    visitorSamples = [...visitorSamples.slice(-MAX_SAMPLES), [tick, [connection.frame?.visitors ?? 0]]];
  }
  log.prepend(...lines.map(([, className, text]) => element("pre", { className }, text.trimEnd())).reverse());
  while (log.children.length > MAX_LOG_LINES) log.lastElementChild?.remove();
});
on("figures", () => connection.figures && show(connection.figures));
