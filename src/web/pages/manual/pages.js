// Turns the manual's Markdown into pages whose links and pictures work inside one document.

import { marked } from "../vendor/marked.js";

/**
 * The name of a heading in an address, as GitHub makes it.
 * @param {string} heading
 */
const slug = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

/**
 * @param {string} path
 * @param {string} [anchor]
 */
export const addressOf = (path, anchor) => `#${path}${anchor ? `/${anchor}` : ""}`;

/**
 * The text is the program's own, never a piece's. It goes in a template, so that no picture is fetched yet.
 * @param {string} path
 * @param {string} markdown
 * @param {Record<string, string>} all Every page, by its path.
 */
export function render(path, markdown, all) {
  const template = document.createElement("template");
  // eslint-disable-next-line no-restricted-properties -- the manual is built into the program
  template.innerHTML = marked.parse(markdown, { async: false });
  const [page, used] = [template.content, new Map()];
  /** @type {(link: string | null) => URL} */
  const resolve = (link) => new URL(link ?? "", `manual:/docs/${path}`);
  for (const heading of page.querySelectorAll("h1, h2, h3")) {
    const name = slug(heading.textContent);
    heading.id = used.has(name) ? `${name}-${used.get(name)}` : name;
    used.set(name, (used.get(name) ?? 0) + 1);
  }
  for (const link of page.querySelectorAll("a")) {
    const { protocol, pathname, hash } = resolve(link.getAttribute("href"));
    const target = pathname.replace(/^\/docs\//, "");
    if (target in all) link.setAttribute("href", addressOf(target, hash.slice(1)));
    // Source files are not in the program.
    else if (protocol === "manual:") link.replaceWith(...link.childNodes);
  }
  for (const image of page.querySelectorAll("img")) {
    image.setAttribute("src", resolve(image.getAttribute("src")).pathname.replace("/docs/", "manual/"));
  }
  return page;
}
