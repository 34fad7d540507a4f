// The manual in the studio. `visit` fails any page that asks for something from elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FISH, browser, open } from "./studio-support.js";
import { start, until, visit } from "./support.js";

test("the manual is searched, and every link and picture in it leads somewhere", async (t) => {
  const { address } = await start(t, { "fish.lua": FISH });
  const page = await visit(t, browser, `${address}/manual`);
  await page.getByRole("searchbox").fill("gather stands still");
  await page.locator(".hit a", { hasText: "Recipes" }).first().click();
  await page.getByRole("heading", { name: "Recipes", exact: true }).waitFor();
  await page.getByRole("searchbox").fill("interpose");
  await page.keyboard.press("Enter");
  await until(async () => Math.abs((await page.locator("h3#interpose").boundingBox()).y) < 40);
  await page.getByRole("searchbox").fill("<b>zzz");
  await page.getByText("No part of the manual").waitFor();

  const broken = await page.evaluate(async () => {
    const [{ render }, texts] = [await import("./manual/pages.js"), await (await fetch("manual.json")).json()];
    const pages = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, render(path, text, texts)]));
    const broken = [];
    for (const [from, page] of Object.entries(pages)) {
      for (const link of page.querySelectorAll("a[href^='#']")) {
        const [, path, anchor] = link.getAttribute("href").match(/^#(.+?\.md)\/?(.*)/);
        if (anchor && !pages[path].getElementById(anchor)) broken.push(`${from}: ${path}#${anchor}`);
      }
      for (const source of [...page.querySelectorAll("img")].map((image) => image.getAttribute("src"))) {
        if (!(await fetch(source)).ok) broken.push(`${from}: ${source}`);
      }
      if (!document.querySelector(`aside a[href="#${from}"]`)) broken.push(`${from} is not listed`);
    }
    return broken;
  });
  assert.deepEqual(broken, []);
});

test("an error and a word in the editor each link to the word's entry", async (t) => {
  const { page, save, tab } = await open(t);
  await tab("Edit");
  await page.getByRole("combobox", { name: "File" }).selectOption("fish.lua");
  await page.locator(".cm-line").getByText("senses", { exact: true }).hover();
  assert.match(await page.locator(".word-help a").getAttribute("href"), /words.md\/senses$/);
  const mistakes = [
    ['state "s" { steer = { wandr {} } }', "wander"],
    ['state "s" { steer = { seek { { 1, 1 } }, follow { it, distanse = 1 } } }', "follow"],
    ['state "s" { on = { after { 1, go = "nowhere" } } }', "after"],
  ];
  for (const [line, word] of mistakes) {
    save("fish.lua", `${FISH}${line}\n`);
    await page.locator(`#problems a[href="manual#reference/words.md/${word}"]`).waitFor();
  }
  const [manual] = await Promise.all([page.waitForEvent("popup"), page.locator("#problems .manual-link").click()]);
  await manual.locator("h3#after").waitFor();
});
