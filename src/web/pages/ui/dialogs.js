// Questions that must be answered before anything else is done. Escape and Cancel give nothing.

import { element } from "./dom.js";
import { button, row } from "./widgets.js";

/**
 * @template T
 * @param {string} title
 * @param {(answer: (value: T) => void) => { body?: Node[], buttons?: HTMLElement[] }} build
 * @returns {Promise<T | undefined>}
 */
export function ask(title, build) {
  const dialog = element("dialog", { ariaLabel: title });
  return new Promise((resolve) => {
    const { body = [], buttons = [] } = build((value) => (resolve(value), dialog.close()));
    const footer = row(
      element("span", { className: "grow" }),
      button("Cancel", () => dialog.close()),
      ...buttons,
    );
    dialog.append(element("h2", {}, title), element("div", {}, ...body), footer);
    dialog.onclose = () => (resolve(undefined), dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** @type {(question: string, action: string) => Promise<boolean | undefined>} */
export const confirmAction = (question, action) =>
  ask(question, (answer) => ({ buttons: [button(action, () => answer(true), { className: "primary" })] }));

/**
 * @param {string} title
 * @param {{ value?: string, choices?: string[], taken?: string[] }} options
 * @returns {Promise<string | undefined>}
 */
export const askName = (title, { value = "", choices = [], taken = [] } = {}) =>
  ask(title, (answer) => {
    const input = element("input", {
      value,
      autofocus: true,
      ariaLabel: "Name",
      required: true,
      maxLength: 64,
      className: "grow",
    });
    const submit = () => {
      input.setCustomValidity(taken.includes(input.value.trim()) ? "That name is in use." : "");
      if (input.reportValidity() && input.value.trim()) answer(input.value.trim());
    };
    // A handler in `onkeydown` that gave false would swallow the key.
    input.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), submit()));
    input.onfocus = () => input.select();
    const chips = element("div", { className: "chips" }, ...choices.map((name) => button(name, () => answer(name))));
    return { body: [chips, row(input)], buttons: [button("OK", submit, { className: "primary" })] };
  });

/**
 * @param {string} title
 * @param {{ name: string, summary?: string }[]} choices
 * @returns {Promise<string | undefined>}
 */
export const askChoice = (title, choices) =>
  ask(title, (answer) => {
    const items = choices.map(({ name, summary }) =>
      element(
        "button",
        { type: "button", className: "choice", ariaLabel: name, onclick: () => answer(name) },
        element("strong", {}, name),
        summary && element("span", { className: "muted" }, summary.replaceAll("`", "")),
      ),
    );
    const search = element("input", { type: "search", placeholder: "Find", ariaLabel: "Find", className: "grow" });
    search.oninput = () =>
      items.forEach((item) => (item.hidden = !item.textContent?.toLowerCase().includes(search.value.toLowerCase())));
    return { body: [...(items.length > 12 ? [row(search)] : []), ...items] };
  });
