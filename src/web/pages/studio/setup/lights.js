// The part of the Set-up tab that lists the piece's lights, and flashes one so that it can be found.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { formatCount } from "../../ui/format.js";
import { button, mutedText, row, section } from "../../ui/widgets.js";
import { showError, showToast } from "../toast.js";

const list = element("div");
export const lightsSection = section("Lights", list);

/**
 * @param {string} name
 * @param {number} count Of its lamps, or 0 for a fixture.
 */
function lightRow(name, count) {
  const lamp = element("input", {
    type: "number",
    min: "1",
    max: String(count),
    placeholder: "all",
    ariaLabel: `Which lamp of ${name}`,
  });
  const flash = () =>
    lamp.reportValidity() &&
    connection
      .request({ type: "flash", name, lamp: lamp.value ? lamp.valueAsNumber - 1 : null })
      .then(() => showToast(`${name} blinks for four seconds`), showError);
  return row(
    element("span", { className: "grow" }, name),
    mutedText(count ? formatCount(count, "lamp") : "fixture"),
    count > 0 && lamp,
    button("Flash", flash, { ariaLabel: `Flash ${name}` }),
  );
}

connection.on("piece", () => {
  const { strips, fixtures } = connection.piece.lights;
  const all = [
    ...strips.map(({ name, places }) => ({ name, count: places.length })),
    ...fixtures.map(({ name }) => ({ name, count: 0 })),
  ];
  lightsSection.hidden = !all.length;
  renderIfChanged(list, all, () => all.map(({ name, count }) => lightRow(name, count)));
});
