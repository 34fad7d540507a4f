// Pause, step, slow and fast, and the way back through the last minutes.

import { chosen, rewind } from "./actions.js";
import { clock, part } from "../ui/dom.js";
import { link } from "../connection.js";

const [pause, pace, slider] = [
  part("pause"),
  /** @type {HTMLSelectElement} */ (part("pace")),
  /** @type {HTMLInputElement} */ (part("time")),
];

/** @param {number} pace */
const setPace = (pace) => link.send({ type: "pace", pace });

pause.onclick = () => setPace(link.figures?.pace === 0 ? Number(pace.value) : 0);
pace.onchange = () => setPace(Number(pace.value));
part("step").onclick = () => link.send({ type: "step" });
part("now").onclick = () => rewind(undefined);
slider.oninput = () => rewind(slider.valueAsNumber < Number(slider.max) - 2 ? slider.valueAsNumber : undefined);

link.on("figures rewound", () => {
  if (!link.figures) return;
  const { since, tick, pace: now } = link.figures;
  const isPast = chosen.tick !== undefined;
  pause.textContent = now === 0 ? "Play" : "Pause";
  if (now > 0 && document.activeElement !== pace) pace.value = String(now);
  document.body.classList.toggle("past", isPast);
  document.body.classList.toggle("paused", now === 0);
  // The slider must not slip under a finger.
  if (!isPast) Object.assign(slider, { min: since - (since % 3), max: tick, value: tick });
  part("clock").textContent = clock(chosen.tick ?? tick);
});
