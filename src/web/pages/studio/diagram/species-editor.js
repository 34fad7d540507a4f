// The forms beside the diagram: for the selected state, or else for the species as a whole.

import { connection } from "../../connection.js";
import { askName } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { button, chips, mutedText, row, section } from "../../ui/widgets.js";
import { addState, copyState, removeState } from "../lua/states.js";
import { sourceLink } from "../source-link.js";
import { findWord } from "../words.js";
import { namesFor, pickWord, statesOf } from "./choices.js";
import { labelled } from "./controls.js";
import { appendWord, inner, namedNumbers, wordForm, wordList } from "./forms.js";
import { SpeciesFile } from "./species-file.js";

/** @import { Word } from "../words.js" */
/** @import { Slot } from "./controls.js" */

const speciesWord = (/** @type {string} */ name) => /** @type {Word} */ (findWord("Species", name));

export class SpeciesEditor {
  root = element("div", { className: "inspector" });
  /** @type {string | undefined} */
  #state;

  /**
   * @param {string} species
   * @param {(state: string | undefined) => void} select
   */
  constructor(species, select) {
    this.select = select;
    this.file = new SpeciesFile(species, () => this.show(this.#state));
    this.file.refresh();
  }

  /**
   * @param {string} word
   * @param {string} [name]
   * @returns {Slot}
   */
  #slot(word, name) {
    return { file: this.file, address: { declaration: [word, name], path: [] }, label: name ?? word };
  }

  /** @param {string | undefined} state */
  show(state) {
    const focused = document.activeElement instanceof HTMLElement && document.activeElement.dataset.key;
    this.#state = state;
    if (!this.file.source)
      return this.root.replaceChildren(mutedText("The file has a mistake in it. Mend that under Edit."));
    this.root.replaceChildren(...(state === undefined ? this.#speciesForms() : this.#stateForms(state)));
    for (const control of this.root.querySelectorAll("[data-key]"))
      if (control instanceof HTMLElement && control.dataset.key === focused) control.focus({ preventScroll: true });
  }

  /**
   * @param {string} title
   * @param {string} [value]
   */
  #askStateName(title, value) {
    return askName(title, { value, taken: statesOf(this.file) });
  }

  async addState() {
    const name = await this.#askStateName("Name of the new state");
    if (name && (await this.file.edit(`the state ${name}`, addState(name)))) this.select(name);
  }

  /**
   * @param {Slot} events
   * @param {string} [to] Left out, it is asked for.
   */
  async #addEvent(events, to) {
    const event = await pickWord(this.file, to ? `When does it go to ${to}?` : "What happens?", "Event");
    const go = event && (to ?? (await askName("Where does it go then?", { choices: statesOf(this.file) })));
    if (event && go) appendWord(events, { ...event, entries: { ...event.entries, go } });
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  connect(from, to) {
    this.select(from);
    this.#addEvent(inner(this.#slot("state", from), "on"), to);
  }

  /** @type {(slot: Slot, title: string) => HTMLElement} */
  #eventsSection(events, title) {
    const add = labelled(
      button("Add an event", () => this.#addEvent(events)),
      { ...events, label: "Add an event" },
    );
    return section(title, ...wordList(events, "Event"), chips(add));
  }

  #speciesForms() {
    const form = (/** @type {string} */ name, /** @type {string[]} */ always = []) =>
      wordForm(this.#slot(name), speciesWord(name), { always });
    return [
      mutedText("Choose a state to change it. Drag from its dot to another state to join them."),
      section("Body", ...form("body", ["radius", "max_speed"])),
      section("Senses", ...form("senses", ["range"])),
      section("Look", ...form("look")),
      section(
        "Feelings",
        ...namedNumbers(this.#slot("feelings"), { range: [0, 1], names: [], first: 0, noun: "feeling" }),
      ),
      this.#eventsSection(this.#slot("on"), "Events in every state"),
    ];
  }

  /** @param {string} name */
  #stateButtons(name) {
    const rename = async () => {
      const to = await this.#askStateName(`A new name for ${name}`, name);
      if (to && (await this.file.renameState([name, to]))) this.select(to);
    };
    const copy = async () => {
      const to = await this.#askStateName("Name of the copy", `${name} 2`);
      if (to && (await this.file.edit(`copying ${name}`, copyState(name, to)))) this.select(to);
    };
    const remove = async () =>
      (await this.file.editInSteps(`removing ${name}`, (source) => removeState(source, name))) &&
      this.select(undefined);
    return Object.entries({ Rename: rename, Copy: copy, Remove: remove }).map(([text, act]) =>
      button(text, act, { ariaLabel: `${text} the state` }),
    );
  }

  /** @param {string} name */
  #stateForms(name) {
    const [state, word] = [this.#slot("state", name), speciesWord("state")];
    const title = element("h2", { className: "title grow" }, name);
    if (!this.file.source?.at(state.address)) {
      const { states = [] } = connection.piece.species.find((species) => species.name === this.file.species) ?? {};
      const place = states.find((own) => own.name === name)?.place ?? null;
      return [
        row(title, sourceLink(place)),
        mutedText("This state is made by code or in another file, so it is changed there."),
      ];
    }
    const addSteering = async () => {
      const picked = await pickWord(this.file, "What pulls it?", "Steering");
      if (picked) appendWord(inner(state, "steer"), picked);
    };
    const feelings = namesFor(this.file, word, word.params.filter((param) => param.name === "drift")[0]);
    return [
      row(title, ...this.#stateButtons(name)),
      ...wordForm(state, word, { except: ["steer", "on", "look", "drift"] }),
      section(
        "Steering",
        ...wordList(inner(state, "steer"), "Steering"),
        chips(labelled(button("Add steering", addSteering), { ...state, label: "Add steering" })),
      ),
      this.#eventsSection(inner(state, "on"), "Events, tried in order"),
      section("Look", ...wordForm(inner(state, "look"), speciesWord("look"))),
      section(
        "Drift of feelings, each second",
        ...namedNumbers(inner(state, "drift"), { range: [-10, 10], names: feelings, first: 0.1, noun: "feeling" }),
      ),
    ];
  }
}
