// Wires the parts of the page to the link.

import { counted, part } from "./dom.js";
import { watchFingers } from "./fingers.js";
import { Legend } from "./legend.js";
import { connect } from "./link.js";
import { showProblems } from "./problems.js";
import { RoomView } from "./room/view.js";

/** Figures that changed on every tick could not be read. */
const FIGURES_MS = 200;

const canvas = /** @type {HTMLCanvasElement} */ (part("room"));
const room = new RoomView(canvas);
const legend = new Legend(part("legend"));
let figuresDue = 0;

const send = connect({
  status(live) {
    document.body.classList.toggle("live", live);
    part("link").textContent = live ? "live" : "reconnecting";
  },
  piece(piece) {
    document.title = `${piece.name} · bestiary`;
    part("name").textContent = piece.name;
    room.setPiece(piece);
    legend.setPiece(piece);
    figuresDue = 0;
  },
  zones: (zones) => (room.zones = zones),
  frame(frame) {
    room.setFrame(frame);
    if (performance.now() < figuresDue) return;
    figuresDue = performance.now() + FIGURES_MS;
    legend.count(frame);
    const tick = `${frame.tickMs.toFixed(1)} ms a tick`;
    part("figures").textContent = [counted(frame.visitors, "visitor"), counted(frame.creatures, "creature"), tick].join(
      " · ",
    );
  },
  problems: (problems) => showProblems(part("problems"), problems),
});

watchFingers(canvas, room.camera, send);
canvas.addEventListener("pointerdown", () => document.body.classList.add("touched"));
