// How the show is going: populations over time, where the tick's time goes, trackers, messages and the log.

import { source } from "../actions.js";
import { clock, counted, element, ink, meter, quiet, refresh, row, section } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { chart } from "../../ui/time-series.js";
import { addTab } from "./tabs.js";

const TICK_MS = 1000 / 30;
const [SAMPLES, LINES] = [750, 200];

const { panel, on } = addTab("Watch");
const [populations, phases, scripts, trackers, letters] = Array.from({ length: 5 }, () => element("div"));
const log = element("div", { className: "log", tabIndex: 0, role: "log" });
const verdicts = element("div");
const causes = section("Causes", verdicts);
panel.append(
  causes,
  section("Populations, by state", populations),
  section("A tick, in ms", phases, scripts),
  section("Trackers", trackers),
  section("Messages", letters),
  section("Log", log),
);

/** @type {[number, Map<string, number>][]} Counts are kept by name, so that they outlast a save. */
let samples = [];

/** @param {import("../../protocol.js").Species} species */
const keysOf = ({ name, states }) => states.map((state) => `${name}\n${state.name}`);

/** @type {(tick: number, census: number[]) => [number, Map<string, number>]} */
const sample = (tick, census) => [
  tick,
  new Map(link.piece.species.flatMap(keysOf).map((key, look) => [key, census[look] ?? 0])),
];

/** @param {import("../../protocol.js").Species} species */
function population(species) {
  const main = [...species.states.keys()].filter((state) => !species.states[state].layer);
  const keys = keysOf(species);
  /** @type {[number, number[]][]} */
  const counts = samples.map(([tick, counts]) => [tick, main.map((state) => counts.get(keys[state]) ?? 0)]);
  const now = counts.at(-1)?.[1].reduce((a, b) => a + b, 0) ?? 0;
  const colors = main.map((state) => link.numbers.looks[species.firstLook + state].color);
  return [
    row(element("span", { className: "grow" }, species.name), quiet(now.toLocaleString("en"))),
    chart(counts, colors, { label: `${species.name} by state` }),
  ];
}

/**
 * @param {import("../../protocol.js").Verdict} verdict
 * @param {number} age Only the latest lists what was rejected.
 */
function ruling({ tick, event, thing, outcome, disruption, chains }, age) {
  const title = element("span", { className: "grow" }, `${event} ${thing}: ${outcome}`);
  const scored = chains.slice(0, age ? 1 : undefined).map(([score, links], place) => {
    const name = links.map((step) => `${step.effect} (${step.thing})`).join(" → ");
    return meter(name || event, place || outcome === "nothing" ? "#66788a" : "#ffc857").set(score.toFixed(2), score);
  });
  return [row(quiet(clock(tick)), title, quiet(`disruption ${disruption.toFixed(1)}`)), ...scored];
}

/** @param {import("../../protocol.js").Figures} figures */
function show(figures) {
  causes.hidden = !figures.verdicts.length;
  refresh(verdicts, figures.verdicts, () => figures.verdicts.slice(0, 4).flatMap(ruling));
  populations.replaceChildren(...link.piece.species.filter((species) => !species.unseen).flatMap(population));
  const total = figures.phases.reduce((sum, [, ms]) => sum + ms, 0);
  phases.replaceChildren(
    meter(`all, of ${TICK_MS.toFixed(1)}`, total > TICK_MS ? "#ff6b6b" : "#6ee7a0").set(
      total.toFixed(2),
      total / TICK_MS,
    ),
    ...figures.phases.map(([name, ms]) => meter(name, ink(0)).set(ms.toFixed(2), ms / total)),
  );
  if (!scripts.matches(":hover, :focus-within"))
    scripts.replaceChildren(
      ...figures.scripts.map(([place, ms]) => meter(source(place), ink(1)).set(ms.toFixed(3), ms / total)),
    );
  const health = figures.trackers.map(({ name, dialect, alive, packets, count }) =>
    meter(name, alive ? "#6ee7a0" : "#ff6b6b").set(
      alive ? `${dialect} · ${counted(count, "visitor")}` : packets ? "dead" : "not heard",
      1,
    ),
  );
  trackers.replaceChildren(
    ...health,
    quiet(
      figures.dropped ? `${counted(figures.dropped, "packet")} dropped` : health.length ? "" : "None has been heard.",
    ),
  );
  const latest = figures.letters.slice(-12).reverse();
  refresh(letters, latest, () =>
    latest.length
      ? latest.map(({ tick, from, to, name, value }) =>
          row(
            quiet(clock(tick)),
            element("span", { className: "grow" }, `${name} ${value}`),
            quiet(`${from ? `#${from}` : "outside"} → ${to}`),
          ),
        )
      : [quiet("None has been sent.")],
  );
}

link.on("welcome", () => ([samples, log.textContent] = [[], ""]));
link.on("piece", async () => {
  /** @type {[number, number[]][]} */
  const past = samples.length ? [] : await link.ask({ type: "past" }).catch(() => []);
  samples.unshift(
    ...past
      .reverse()
      .filter(([tick]) => tick < (samples[0]?.[0] ?? Infinity))
      .map(([tick, census]) => sample(tick, census)),
  );
});
link.on("figures", () => {
  if (!link.figures) return;
  const { tick, census, log: lines } = link.figures;
  if (tick !== samples.at(-1)?.[0]) samples = [...samples.slice(-SAMPLES), sample(tick, census)];
  log.prepend(...lines.map(([, className, text]) => element("pre", { className }, text.trimEnd())).reverse());
  while (log.children.length > LINES) log.lastElementChild?.remove();
});
on("figures", () => link.figures && show(link.figures));
