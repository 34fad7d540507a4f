// A short message that fades by itself.

import { byId } from "../ui/dom.js";

let toastTimer = 0;

/**
 * @param {string} text
 * @param {boolean} isError
 * @param {number} milliseconds
 */
export function showToast(text, isError = false, milliseconds = isError ? 9000 : 3000) {
  Object.assign(byId("toast"), { textContent: text, className: isError ? "error shown" : "shown" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").classList.remove("shown"), milliseconds);
}

/** @param {unknown} error */
export const showError = (error) => showToast(String(error), true);
