// The Species tab: a state diagram for each species. Opened for editing, one species has the whole panel, with forms.

import { connection } from "../../connection.js";
import { element } from "../../ui/dom.js";
import { button, chips, mutedText, row, wrappingRow } from "../../ui/widgets.js";
import { SpeciesEditor } from "../diagram/species-editor.js";
import { hideStateCard, showStateCard, stateCard } from "../diagram/state-card.js";
import { StateDiagram } from "../diagram/state-diagram.js";
import { createFile } from "../piece-files.js";
import { addTab } from "./tabs.js";

const { panel, on } = addTab("Species");
const diagramColumn = element("div", { className: "diagrams" });

/** @type {{ name: string, total: HTMLElement, diagrams: StateDiagram[] }[]} */
let sections = [];
/** @type {{ species: string, state: string } | undefined} It is kept by name, so that it outlasts a save. */
let selected;
/** @type {SpeciesEditor | undefined} */
let editor;

/** @param {{ species: string, state: string } | undefined} next */
function select(next) {
  selected = next;
  editor?.show(next?.state);
  update();
}

/** @param {string | undefined} species */
function edit(species) {
  editor =
    species === undefined
      ? undefined
      : new SpeciesEditor(species, (state) => select(state === undefined ? state : { species, state }));
  selected = undefined;
  document.body.classList.toggle("editing-species", Boolean(editor));
  panel.replaceChildren(diagramColumn, ...(editor ? [editor.root] : []));
  build();
}

async function addSpecies() {
  const path = await createFile("Name of the new species");
  if (path && !path.includes("/")) edit(path.replace(/\.lua$/, ""));
}

/**
 * @param {import("../../protocol.js").Species} species
 * @param {boolean} isTidied
 */
function buildSection(species, isTidied) {
  const [{ name, layers, states }, total] = [species, element("span", { className: "value" })];
  const onSelect = (/** @type {number} */ state) =>
    select(
      selected?.species === name && selected.state === states[state].name
        ? undefined
        : { species: name, state: states[state].name },
    );
  const diagrams = layers.map(
    (_, layer) => new StateDiagram(species, layer, { onSelect, onConnect: editor?.connect.bind(editor), isTidied }),
  );
  const title = element("h2", { className: "grow" }, name, total);
  const heading = editor
    ? wrappingRow(
        title,
        button("Add a state", () => editor?.addState()),
        button("Settings", () => select(undefined)),
        button("Tidy", () => build(true)),
        button("Done", () => edit(undefined), { className: "primary" }),
      )
    : row(
        title,
        button("Change", () => edit(name), { className: "editing", ariaLabel: `Change ${name}` }),
      );
  diagramColumn.append(
    element(
      "section",
      {},
      heading,
      ...diagrams.flatMap(({ root }, layer) => [layer > 0 && mutedText(layers[layer].name), root]),
    ),
  );
  return { name, total, diagrams };
}

/** @param {boolean} isTidied */
function build(isTidied = false) {
  const focused = document.activeElement instanceof SVGElement && document.activeElement.dataset.key;
  const scrolls = sections.flatMap(({ diagrams }) => diagrams.map(({ root }) => root.scrollLeft));
  const all = connection.piece.species.filter(({ name }) => !editor || name === editor.file.species);
  diagramColumn.replaceChildren();
  sections = all.sort((a, b) => Number(a.unseen) - Number(b.unseen)).map((species) => buildSection(species, isTidied));
  if (!editor) diagramColumn.append(chips(button("New species", addSpecies, { className: "editing" })));
  else if (!all.length)
    diagramColumn.append(
      row(
        mutedText("It is not in the room."),
        button("Done", () => edit(undefined)),
      ),
    );
  sections
    .flatMap(({ diagrams }) => diagrams)
    .forEach(({ root, nodes }, index) => {
      if (scrolls[index]) root.scrollLeft = scrolls[index];
      nodes.forEach(({ node }) => node.dataset.key === focused && node.focus({ preventScroll: true }));
    });
  update();
}

function update() {
  const { figures: stats, piece } = connection;
  const herd = piece.species.findIndex(({ name }) => name === selected?.species);
  const state = piece.species[herd]?.states.findIndex(({ name }) => name === selected?.state) ?? -1;
  const holder = sections
    .find(({ name }) => name === selected?.species)
    ?.diagrams.find(({ nodes }) => nodes.has(state));
  if (holder && !panel.hidden) {
    if (holder.root.nextSibling !== stateCard) holder.root.after(stateCard);
    showStateCard(herd, state);
  } else if (stateCard.isConnected || !holder) hideStateCard();
  for (const { name, total, diagrams } of stats ? sections : []) {
    const counts = diagrams.map(
      (diagram) => stats && diagram.update(stats, name === selected?.species ? selected.state : undefined),
    );
    total.textContent = counts[0]?.toLocaleString("en") ?? "";
  }
}

panel.classList.add("species");
panel.append(diagramColumn);
connection.on("piece", () => build());
connection.on("piece problems filesWritten tab", () => editor?.file.refresh());
connection.on("forced", () => select(undefined));
connection.on("tab", update);
on("figures", update);
