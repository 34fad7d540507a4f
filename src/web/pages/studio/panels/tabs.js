// The side panel's tabs. A panel does its work only while it is the one that shows.

import { connection } from "../../connection.js";
import { byId, element } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

/** @type {Map<string, { tab: HTMLElement, panel: HTMLElement }>} */
const tabs = new Map();

/** @param {string} name */
export function openTab(name) {
  for (const [tabName, { tab, panel }] of tabs) {
    Object.assign(tab, { ariaSelected: String(tabName === name), tabIndex: tabName === name ? 0 : -1 });
    panel.hidden = tabName !== name;
  }
  document.body.dataset.tab = name;
  connection.emit("tab");
}

/**
 * @param {string} name
 * @param {boolean} needsEditRights If so, the tab is hidden from a view-only link.
 */
export function addTab(name, needsEditRights = false) {
  const tab = button(name, () => openTab(name), { role: "tab", className: needsEditRights ? "editing" : "" });
  const panel = element("div", { role: "tabpanel", ariaLabel: name, hidden: true });
  tabs.set(name, { tab, panel });
  byId("tabs").append(tab);
  byId("panels").append(panel);
  /** @type {(events: string, update: () => void) => void} Listens only while the panel shows, and also as it opens. */
  const on = (events, update) => connection.on(`${events} tab`, () => panel.hidden || update());
  return { panel, tab, on };
}

byId("tabs").onkeydown = ({ key }) => {
  const names = [...tabs].filter(([, { tab }]) => tab.offsetParent).map(([name]) => name);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return;
  const next = names[(names.indexOf(document.body.dataset.tab ?? "") + step + names.length) % names.length];
  openTab(next);
  tabs.get(next)?.tab.focus();
};

/**
 * Holds controls that change the running show. They are switched off while the page shows the past, or is cut off.
 * @param {...import("../../ui/dom.js").Child} children
 */
export const presentOnly = (...children) =>
  element(
    "fieldset",
    { className: "changes-show" },
    element("p", { className: "past-note" }, "This is the past. Press Now to change anything."),
    ...children,
  );
