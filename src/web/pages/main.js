// The script of index.html, the studio. The panels' tabs come in the order in which they are imported.

import { connection } from "./connection.js";
import { byId } from "./ui/dom.js";
import { formatCount } from "./ui/format.js";
import { undo } from "./studio/undo.js";
import "./studio/viewport/tools.js";
import "./studio/panels/species.js";
import "./studio/panels/why.js";
import "./studio/panels/knobs.js";
import "./studio/panels/edit.js";
import "./studio/panels/setup.js";
import "./studio/panels/drawings.js";
import "./studio/panels/watch.js";
import { openTab } from "./studio/panels/tabs.js";
import { showProblems } from "./studio/problems.js";
import "./studio/playback.js";
import "./studio/status.js";
import "./studio/dropped-files.js";

connection.on("piece", () => {
  document.title = `${connection.piece.name} · bestiary`;
  byId("name").textContent = connection.piece.name;
});
connection.on("figures", () => {
  const { frame, figures: stats } = connection;
  if (!frame || !stats) return;
  const tickCost = stats.isPast ? "" : `${stats.phases.reduce((sum, [, ms]) => sum + ms, 0).toFixed(1)} ms a tick`;
  byId("stats").textContent = [
    formatCount(frame.visitors, "visitor"),
    formatCount(frame.creatures, "creature"),
    tickCost,
    !stats.isPast && stats.scene,
  ]
    .filter(Boolean)
    .join(" · ");
});
/** @type {import("./protocol.js").Problem[]} Those that only a browser can find, in shaders and videos. */
let renderProblems = [];
connection.on("renderProblems", (problems) => (renderProblems = problems));
connection.on("problems renderProblems", () =>
  showProblems(byId("problems"), [...connection.problems, ...renderProblems]),
);
connection.on("undoChanged", (label) =>
  Object.assign(byId("undo"), { disabled: !label, title: label ? `Undo ${label}` : "" }),
);

byId("undo").onclick = undo;
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest(".code, input:not([type=range])");
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) undo();
  if (event.key === "Escape") byId("show-menu").removeAttribute("open");
});
document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && !byId("show-menu").contains(target)) byId("show-menu").removeAttribute("open");
});
openTab("Species");
connection.open();
