// The manual's page. An address such as `#reference/words.md/seek` names a page and a heading.

import { byId, element } from "../ui/dom.js";
import { addressOf, render } from "./pages.js";
import { search, sectionsOf } from "./search.js";

const INDEX = "README.md";

/** @type {Record<string, string>} */
const texts = await (await fetch("manual.json")).json();
const pages = new Map(Object.entries(texts).map(([path, text]) => [path, render(path, text, texts)]));
const sections = [...pages].flatMap(([path, page]) => sectionsOf(path, page));
const [main, contents, query] = [byId("page"), byId("contents"), /** @type {HTMLInputElement} */ (byId("query"))];

for (const entry of pages.get(INDEX)?.querySelectorAll("h2, td:first-child a") ?? []) {
  const href = entry.getAttribute("href");
  contents.append(href ? element("a", { href }, entry.textContent) : element("h2", {}, entry.textContent));
}

function showPage() {
  const [, named = "", anchor = ""] = location.hash.match(/^#(.+?\.md)\/?(.*)/) ?? [];
  const path = pages.has(named) ? named : INDEX;
  query.value = "";
  main.replaceChildren(pages.get(path)?.cloneNode(true) ?? "");
  document.title = `${main.querySelector("h1")?.textContent} · bestiary`;
  for (const link of contents.querySelectorAll("a")) link.ariaCurrent = link.hash === addressOf(path) ? "page" : null;
  const scroll = () => (main.querySelector(`[id="${CSS.escape(anchor)}"]`) ?? document.body).scrollIntoView();
  scroll();
  // A picture above the heading moves it as it arrives.
  if (anchor) for (const image of main.querySelectorAll("img")) image.onload = scroll;
}

function showHits() {
  const hits = search(sections, query.value).map(({ path, anchor, page, heading, excerpt }) => {
    const link = element("a", { href: addressOf(path, anchor) }, page === heading ? page : `${page} › ${heading}`);
    link.addEventListener("click", () => link.hash === location.hash && showPage());
    return element("div", { className: "hit" }, link, element("p", {}, excerpt));
  });
  const none = element("p", {}, "No part of the manual has all of those words. Try fewer.");
  main.replaceChildren(element("h1", {}, "Search"), ...(hits.length ? hits : [none]));
  scrollTo(0, 0);
}

query.oninput = () => (query.value.trim() ? showHits() : showPage());
query.addEventListener(
  "keydown",
  ({ key }) => key === "Enter" && query.value.trim() && main.querySelector("a")?.click(),
);
addEventListener("hashchange", showPage);
showPage();
