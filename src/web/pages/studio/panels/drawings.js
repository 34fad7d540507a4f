// The Drawings tab, where an attendant approves and removes visitors' drawings. It shows only if the piece takes them.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, mutedText, section } from "../../ui/widgets.js";
import { send } from "../send.js";
import { showError } from "../toast.js";
import { addTab } from "./tabs.js";

/** @typedef {{ id: number, name: string, species: string | null, isApproved: boolean }} Drawing */
/** @typedef {{ most: number | null, folder: string | null, link: string | null, code: string | null, drawings: Drawing[] }} Listing */

const { panel, tab, on } = addTab("Drawings", true);
const [waiting, living] = [0, 1].map(() => element("div", { className: "drawings" }));
const [sources, count] = [element("div"), mutedText("")];
const waitingSection = section("Waiting for you", waiting);
panel.append(waitingSection, section("In the piece", count, living), section("How they come", sources));
tab.hidden = true;

/**
 * @param {string} method
 * @param {string} path
 */
const decide = (method, path) => send(method, `drawings/${path}`).catch(showError).then(refresh);

/** @param {Drawing} drawing */
function card({ id, name, species, isApproved }) {
  const time = new Date(id).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  return element(
    "figure",
    {},
    element("img", { src: `drawings/${id}`, alt: name || "A drawing", loading: "lazy" }),
    element("figcaption", {}, name, mutedText([species, time].filter(Boolean).join(" · "))),
    !isApproved && button("Approve", () => decide("POST", `${id}/approve`), { className: "primary" }),
    button("Remove", () => decide("DELETE", `${id}`)),
  );
}

/** @param {Listing} listing */
function sourceRows({ folder, link, code }) {
  const picture = code && URL.createObjectURL(new Blob([code], { type: "image/svg+xml" }));
  const rows = [
    picture && element("img", { src: picture, alt: "The QR code for visitors' phones", className: "code-for-phones" }),
    picture && element("a", { href: picture, download: "drawings-code.svg" }, "Save the code, to print"),
    mutedText(link ? `Phones open ${link}` : "For visitors' phones, run with --phones 0.0.0.0:7040."),
    folder && mutedText(`A scanner saves into ${folder}`),
    mutedText("Or drop a photograph on this panel."),
  ];
  return rows.flatMap((row) => row || []);
}

async function refresh() {
  /** @type {Listing | undefined} */
  const listing = connection.mayEdit ? await send("GET", "drawings").catch(() => undefined) : undefined;
  if (!listing) return;
  const [approved, unapproved] = [true, false].map((wanted) =>
    listing.drawings.filter((it) => it.isApproved === wanted),
  );
  // The oldest stay on top, so that a newcomer does not slide under a finger that is about to approve.
  renderIfChanged(waiting, unapproved, () => unapproved.reverse().map(card));
  renderIfChanged(living, approved, () => approved.map(card));
  renderIfChanged(sources, [listing.folder, listing.link], () => sourceRows(listing));
  [tab.hidden, waitingSection.hidden] = [listing.most === null, !unapproved.length];
  count.textContent = `${approved.length} of at most ${listing.most}`;
}

connection.on("piece", refresh);
on("figures", refresh);
