// Each species as a diagram, and who is in the state that is chosen.

import { chosen, pick, source } from "../actions.js";
import { button, element, quiet, refresh, row } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { Diagram } from "./state-diagram.js";
import { addTab } from "./tabs.js";

const { panel, on } = addTab("Species");
const detail = element("div", { className: "card" });

/** @type {{ total: HTMLElement, diagrams: Diagram[] }[]} */
let shown = [];

/**
 * @param {number} herd
 * @param {number} state
 * @param {Element} below
 */
async function choose(herd, state, below) {
  const { firstLook, states, links, unseen } = link.piece.species[herd];
  chosen.look = chosen.look === firstLook + state ? undefined : firstLook + state;
  link.emit("highlighted");
  detail.remove();
  if (chosen.look === undefined) return;
  /** @type {number[]} */
  const ids = (await link.ask({ type: "members", herd, state })) ?? [];
  const { name, place } = states[state];
  const force = async () => {
    const others = states.flatMap((_, other) =>
      other === state ? [] : link.ask({ type: "members", herd, state: other }),
    );
    const id = link.story?.herd === herd ? link.story.id : (await Promise.all(others)).flat()[0];
    link.send({ type: "force", id, state: name });
    pick(id);
  };
  const ways = links
    .filter((one) => one.from === state)
    .map((one) =>
      row(element("span", { className: "grow" }, `${one.label} → ${states[one.to].name}`), source(one.place)),
    );
  refresh(detail, [chosen.look, ids, links], () => [
    row(element("strong", { className: "grow" }, name), source(place)),
    ...ways,
    ids.length
      ? element("div", { className: "chips" }, ...ids.slice(0, 18).map((id) => button(`#${id}`, () => pick(id))))
      : quiet("Nobody is in it."),
    button(unseen ? "Force one into it" : "Force a creature into it", force, {
      className: "editing",
      title: "The one that is being inspected, or else any",
    }),
  ]);
  below.after(detail);
}

link.on("piece", () => {
  chosen.look = undefined;
  panel.replaceChildren();
  const bodiesFirst = [...link.piece.species.entries()].sort((a, b) => Number(a[1].unseen) - Number(b[1].unseen));
  shown = bodiesFirst.map(([herd, species]) => {
    const total = element("span", { className: "figure" });
    const section = panel.appendChild(element("section", {}, element("h2", {}, species.name, total)));
    const diagrams = species.layers.map(({ name }, layer) => {
      /** @type {Diagram} */
      const diagram = new Diagram(species, layer, (state) => choose(herd, state, diagram.picture));
      section.append(...(layer ? [quiet(name)] : []), diagram.picture);
      return diagram;
    });
    return { total, diagrams };
  });
});

on("figures highlighted", () => {
  const figures = link.figures;
  if (!figures) return;
  for (const { total, diagrams } of shown)
    total.textContent = diagrams.map((diagram) => diagram.update(figures, chosen.look))[0].toLocaleString("en");
});
