// The side panel's tabs. A panel does its work only while it is the one that shows.

import { button, element, part } from "../../ui/dom.js";
import { link } from "../../connection.js";

/** @type {Map<string, { tab: HTMLElement, panel: HTMLElement }>} */
const tabs = new Map();

/** @param {string} name */
export function openTab(name) {
  for (const [own, { tab, panel }] of tabs) {
    Object.assign(tab, { ariaSelected: String(own === name), tabIndex: own === name ? 0 : -1 });
    panel.hidden = own !== name;
  }
  document.body.dataset.tab = name;
  link.emit("tab");
}

/**
 * @param {string} name
 * @param {boolean} edits It is of no use to one who may only watch.
 */
export function addTab(name, edits = false) {
  const tab = button(name, () => openTab(name), { role: "tab", className: edits ? "editing" : "" });
  const panel = element("div", { role: "tabpanel", ariaLabel: name, hidden: true });
  tabs.set(name, { tab, panel });
  part("tabs").append(tab);
  part("panels").append(panel);
  /** @type {(kinds: string, update: () => void) => void} Calls it on these, while it shows, and as it is opened. */
  const on = (kinds, update) => link.on(`${kinds} tab`, () => panel.hidden || update());
  return { panel, on };
}

part("tabs").onkeydown = ({ key }) => {
  const names = [...tabs].filter(([, { tab }]) => tab.offsetParent).map(([name]) => name);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return;
  const next = names[(names.indexOf(document.body.dataset.tab ?? "") + step + names.length) % names.length];
  openTab(next);
  tabs.get(next)?.tab.focus();
};
