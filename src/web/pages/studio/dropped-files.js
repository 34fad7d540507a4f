// A file that is dropped on the studio goes into the piece, or on the Drawings tab comes to life as a drawing.

import { connection } from "../connection.js";
import { send } from "./send.js";
import { showError, showToast } from "./toast.js";

/** @param {File} file */
async function addToPiece(file) {
  const { path, usage, replaced } = await send("PUT", `files/${encodeURIComponent(file.name)}`, file);
  const parts = [`Saved ${path}.`, replaced && `The old one is in ${replaced}.`, usage && `To use it: ${usage}`];
  showToast(parts.filter(Boolean).join(" "), false, 15000);
}

/** @param {DragEvent} event */
const hasFiles = (event) => connection.mayEdit && event.dataTransfer?.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
// It captures, or the code editor would paste a picture's bytes.
addEventListener(
  "drop",
  async (event) => {
    document.body.classList.remove("dropping");
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const isDrawing = event.target instanceof Element && event.target.closest("[aria-label=Drawings]");
    for (const file of [...(event.dataTransfer?.files ?? [])])
      await (isDrawing ? send("POST", "drawings", file) : addToPiece(file)).catch(showError);
  },
  true,
);
