// Playback controls: pause, step, speed, and rewinding through the last minutes.

import { connection } from "../connection.js";
import { byId } from "../ui/dom.js";
import { formatTime } from "../ui/format.js";
import { rewind, selection } from "./selection.js";

const [pauseButton, speedSelect, timeSlider] = [
  byId("pause"),
  /** @type {HTMLSelectElement} */ (byId("speed")),
  /** @type {HTMLInputElement} */ (byId("time")),
];

/** @param {number} speed */
const setSpeed = (speed) => connection.send({ type: "pace", pace: speed });

pauseButton.onclick = () => setSpeed(connection.figures?.pace === 0 ? Number(speedSelect.value) : 0);
speedSelect.onchange = () => setSpeed(Number(speedSelect.value));
byId("step").onclick = () => connection.send({ type: "step" });
byId("now").onclick = () => rewind(undefined);
timeSlider.oninput = () =>
  rewind(timeSlider.valueAsNumber < Number(timeSlider.max) - 2 ? timeSlider.valueAsNumber : undefined);

connection.on("figures rewound", () => {
  if (!connection.figures) return;
  const { since, tick, pace: speed } = connection.figures;
  const isPast = selection.tick !== undefined;
  pauseButton.textContent = speed === 0 ? "Play" : "Pause";
  if (speed > 0 && document.activeElement !== speedSelect) speedSelect.value = String(speed);
  document.body.classList.toggle("paused", speed === 0);
  // While rewound, the range is frozen so that the slider does not move as it is dragged.
  if (!isPast) Object.assign(timeSlider, { min: since - (since % 3), max: tick, value: tick });
});

// The oldest moments are forgotten, so the one that shows may not be the one that was asked for.
connection.on("frame", () => (byId("clock").textContent = formatTime(connection.frame?.tick ?? 0)));
