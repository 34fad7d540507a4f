// A short message that fades by itself.

import { byId } from "../ui/dom.js";

let toastTimer = 0;

/**
 * @param {string} text
 * @param {boolean} isError
 */
export function showToast(text, isError = false) {
  Object.assign(byId("toast"), { textContent: text, className: isError ? "error shown" : "shown" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").classList.remove("shown"), isError ? 9000 : 3000);
}

/** @param {unknown} error */
export const showError = (error) => showToast(String(error), true);
