// The badge that says whether the page shows the show as it is now.

import { connection } from "../connection.js";
import { byId } from "../ui/dom.js";

function describe() {
  if (!connection.isLive) return connection.trouble;
  if (connection.isPast) return "the past";
  if (connection.figures?.pace === 0) return "paused";
  return connection.mayEdit ? "live" : "watching";
}

connection.on("status rewound figures", () => {
  document.body.classList.toggle("live", connection.isLive);
  document.body.classList.toggle("viewer", !connection.mayEdit);
  document.body.classList.toggle("past", connection.isPast);
  if (byId("status").textContent !== describe()) byId("status").textContent = describe();
  for (const control of document.querySelectorAll(".changes-show"))
    Object.assign(control, { disabled: connection.isPast || !connection.isLive });
});
