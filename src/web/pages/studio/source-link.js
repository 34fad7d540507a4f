// A button that names a line of the piece, and opens the editor there.

import { connection } from "../connection.js";
import { element } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

/** @param {import("../protocol.js").SourceLocation} place */
export function sourceLink(place) {
  if (!place) return element("span");
  return button(place.join(":"), () => connection.emit("openSource", place), {
    className: "source",
    disabled: !connection.mayEdit,
  });
}
