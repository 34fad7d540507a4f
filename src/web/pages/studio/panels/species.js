// The Species tab: a state diagram for each species, and the creatures in the selected state.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, mutedText, row } from "../../ui/widgets.js";
import { selectCreature, selection } from "../selection.js";
import { sourceLink } from "../source-link.js";
import { StateDiagram } from "./state-diagram.js";
import { addTab } from "./tabs.js";

const { panel, on } = addTab("Species");
const detail = element("div", { className: "card" });

/** @type {{ total: HTMLElement, diagrams: StateDiagram[] }[]} */
let sections = [];

/**
 * @param {number} speciesIndex
 * @param {number} state
 * @param {Element} below
 */
async function selectState(speciesIndex, state, below) {
  const { firstLook, states, links, unseen } = connection.piece.species[speciesIndex];
  selection.look = selection.look === firstLook + state ? undefined : firstLook + state;
  connection.emit("highlighted");
  detail.remove();
  if (selection.look === undefined) return;
  /** @type {number[]} */
  const ids = (await connection.request({ type: "members", herd: speciesIndex, state })) ?? [];
  const { name, place } = states[state];
  const force = async () => {
    const others = states.flatMap((_, other) =>
      other === state ? [] : connection.request({ type: "members", herd: speciesIndex, state: other }),
    );
    const id = connection.story?.herd === speciesIndex ? connection.story.id : (await Promise.all(others)).flat()[0];
    connection.send({ type: "force", id, state: name });
    selectCreature(id);
  };
  const transitions = links
    .filter((transition) => transition.from === state)
    .map((transition) =>
      row(
        element("span", { className: "grow" }, `${transition.label} → ${states[transition.to].name}`),
        sourceLink(transition.place),
      ),
    );
  renderIfChanged(detail, [selection.look, ids, links], () => [
    row(element("strong", { className: "grow" }, name), sourceLink(place)),
    ...transitions,
    ids.length
      ? element(
          "div",
          { className: "chips" },
          ...ids.slice(0, 18).map((id) => button(`#${id}`, () => selectCreature(id))),
        )
      : mutedText("Nobody is in it."),
    button(unseen ? "Force one into it" : "Force a creature into it", force, {
      className: "editing",
      title: "The one that is being inspected, or else any",
    }),
  ]);
  below.after(detail);
}

connection.on("piece", () => {
  selection.look = undefined;
  panel.replaceChildren();
  const visibleFirst = [...connection.piece.species.entries()].sort(
    (a, b) => Number(a[1].unseen) - Number(b[1].unseen),
  );
  sections = visibleFirst.map(([speciesIndex, species]) => {
    const total = element("span", { className: "value" });
    const section = panel.appendChild(element("section", {}, element("h2", {}, species.name, total)));
    const diagrams = species.layers.map(({ name }, layer) => {
      /** @type {StateDiagram} */
      const diagram = new StateDiagram(species, layer, (state) => selectState(speciesIndex, state, diagram.root));
      section.append(...(layer ? [mutedText(name)] : []), diagram.root);
      return diagram;
    });
    return { total, diagrams };
  });
});

on("figures highlighted", () => {
  const stats = connection.figures;
  if (!stats) return;
  for (const { total, diagrams } of sections)
    total.textContent = diagrams.map((diagram) => diagram.update(stats, selection.look))[0].toLocaleString("en");
});
