// The card under a diagram: who is in the selected state now, and the ways out of it.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, chips, mutedText, row } from "../../ui/widgets.js";
import { selectCreature, selection } from "../selection.js";
import { sourceLink } from "../source-link.js";
import { showError } from "../toast.js";
import { lineage } from "./state-diagram.js";

/** So many creatures are listed at first, and so many more with each press. */
const PAGE = 18;

const [heading, members, actions] = [element("div"), element("div"), element("div")];
export const stateCard = element("div", { className: "card" }, heading, members, actions);

let [listed, shownKey] = [PAGE, ""];

/** @type {(species: number, state: number) => Promise<number[]>} */
const membersOf = async (herd, state) =>
  (await connection.request({ type: "members", herd, state, tick: connection.figures?.tick }).catch(() => [])) ?? [];

/** @param {number[] | undefined} ids */
function highlight(ids) {
  selection.highlighted = ids && new Set(ids);
  connection.emit("highlighted");
}

export function hideStateCard() {
  shownKey = "";
  stateCard.remove();
  highlight(undefined);
}

/**
 * The one that is being inspected, or else any that is elsewhere.
 * @param {number} herd
 * @param {number} state
 */
async function force(herd, state) {
  const { states, name } = connection.piece.species[herd];
  const sameLayer = [...states.keys()].filter((other) => states[other].layer === states[state].layer);
  const [inside, ...all] = await Promise.all([state, ...sameLayer].map((own) => membersOf(herd, own)));
  const there = new Set(inside);
  const id = connection.story?.herd === herd ? connection.story.id : all.flat().find((id) => !there.has(id));
  if (id === undefined) throw `no ${name} is in another state, so there is none to force`;
  await connection.request({ type: "force", id, state: states[state].name });
  // A creature changes state only in a tick.
  if (connection.figures?.pace === 0) await connection.request({ type: "step" });
  connection.emit("forced");
  selectCreature(id);
}

/**
 * @param {number} herd
 * @param {number} state
 */
export async function showStateCard(herd, state) {
  const species = connection.piece.species[herd];
  const { states, links, toRules, unseen } = species;
  const key = `${species.name}\n${states[state].name}`;
  if (key !== shownKey) [listed, shownKey] = [PAGE, key];
  const exits = [
    ...links
      .filter(({ from }) => from === state)
      .map(({ label, to, place }) => ({ text: `${label} → ${states[to].name}`, place })),
    ...toRules
      .filter(({ from }) => from === state)
      .map(({ label, place }) => ({ text: `${label} → the rules`, place })),
  ];
  renderIfChanged(heading, [states[state], exits], () => [
    row(element("strong", { className: "grow" }, states[state].name), sourceLink(states[state].place)),
    ...exits.map(({ text, place }) => row(element("span", { className: "grow" }, text), sourceLink(place))),
  ]);
  const isParent = states.some((_, other) => lineage(species, other).indexOf(state) > 0);
  const isOnlyParent =
    isParent && !links.some(({ to }) => to === state) && species.layers.every(({ first }) => first !== state);
  renderIfChanged(actions, [key, herd, state, isOnlyParent, connection.isPast], () => [
    isOnlyParent
      ? mutedText("It only holds other states, so nobody can be forced into it.")
      : button(unseen ? "Force one into it" : "Force a creature into it", () => force(herd, state).catch(showError), {
          className: "editing",
          disabled: connection.isPast,
          title: "The one that is being inspected, or else any",
        }),
  ]);
  const ids = (await membersOf(herd, state)).sort((a, b) => a - b);
  if (key !== shownKey) return;
  highlight(ids);
  const more = button(`${ids.length - listed} more`, () => ((listed += PAGE * 5), showStateCard(herd, state)));
  renderIfChanged(members, [key, ids.slice(0, listed), ids.length], () => [
    ids.length
      ? chips(
          ...ids.slice(0, listed).map((id) => button(`#${id}`, () => selectCreature(id))),
          ids.length > listed && more,
        )
      : mutedText("Nobody is in it."),
  ]);
}
