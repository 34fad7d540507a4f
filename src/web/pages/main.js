// Puts the studio together. The panels' tabs come in the order in which they are imported.

import { undo } from "./studio/actions.js";
import { counted, part } from "./ui/dom.js";
import { link } from "./connection.js";
import "./studio/viewport/tools.js";
import "./studio/panels/species.js";
import "./studio/panels/why.js";
import "./studio/panels/knobs.js";
import "./studio/panels/edit.js";
import "./studio/panels/setup.js";
import "./studio/panels/watch.js";
import { openTab } from "./studio/panels/tabs.js";
import { showProblems } from "./studio/problems.js";
import "./studio/playback.js";

link.on("status", () => {
  document.body.classList.toggle("live", link.live);
  document.body.classList.toggle("viewer", !link.mayEdit);
  part("link").textContent = link.live ? (link.mayEdit ? "live" : "watching") : "reconnecting";
});
link.on("piece", () => {
  document.title = `${link.piece.name} · bestiary`;
  part("name").textContent = link.piece.name;
});
link.on("figures", () => {
  const { frame, figures } = link;
  if (!frame || !figures) return;
  const tick = `${figures.phases.reduce((sum, [, ms]) => sum + ms, 0).toFixed(1)} ms a tick`;
  part("figures").textContent = [
    counted(frame.visitors, "visitor"),
    counted(frame.creatures, "creature"),
    tick,
    figures.scene,
  ]
    .filter(Boolean)
    .join(" · ");
});
link.on("problems", () => showProblems(part("problems"), link.problems));
link.on("done", (label) => Object.assign(part("undo"), { disabled: !label, title: label ? `Undo ${label}` : "" }));

part("undo").onclick = undo;
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest(".code, input:not([type=range])");
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) undo();
});
openTab("Species");
link.open();
