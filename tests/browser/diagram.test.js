// Species are made and changed on their state diagram, and the Lua file stays the only truth.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./studio-support.js";
import { until } from "./support.js";

const WIDE = { viewport: { width: 1500, height: 900 } };

/** Each action waits until the file has changed, and the forms show it. */
function hands({ page, read }, path) {
  const dialog = (name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  const changing = async (act) => {
    const before = read(path);
    await page.evaluate(() => (window.form = document.querySelector(".inspector").firstChild));
    await act();
    await until(() => read(path) !== before);
    await page.waitForFunction(() => !window.form.isConnected);
  };
  const tap = (name, ...answers) =>
    changing(async () => {
      await page.getByRole("button", { name, exact: true }).click();
      for (const answer of answers) await dialog(answer);
    });
  const stepTo = async (label, wanted) => {
    for (let now; (now = Number(await page.getByLabel(label, { exact: true }).inputValue())) !== wanted;)
      await tap(`${now < wanted ? "Raise" : "Lower"} ${label}`);
  };
  const join = (from, to, ...answers) =>
    changing(async () => {
      await page
        .locator(`.connector[data-from="${from}"]`)
        .dragTo(page.locator(".diagram").getByLabel(to, { exact: true }));
      for (const answer of answers) await dialog(answer);
    });
  return { dialog, changing, tap, stepTo, join };
}

test("the README's shy fish is built from an empty piece with the pointer", async (t) => {
  const studio = await open(t, {
    room: "room { size = { 10, 10 } }\n",
    files: { "fish.lua": undefined },
    counted: "0 creatures",
    options: WIDE,
  });
  const [{ page, press, answer, read, folder }, { dialog, changing, tap, stepTo, join }] = [
    studio,
    hands(studio, "shy.lua"),
  ];
  await press("New species");
  await answer("shy");
  await dialog("blank");
  await page.getByText("50 creatures").waitFor();
  await tap("Raise body radius");
  await stepTo("body radius", 0.1);
  await stepTo("body max_speed", 1.5);
  await stepTo("senses range", 1);
  await tap("More for senses", "visitors");
  await stepTo("senses visitors", 2);

  await changing(async () => (await press("Add a state"), answer("school")));
  for (const word of ["separate", "align", "cohere", "wander"]) await tap("Add steering", word);
  await stepTo("separate weight", 2);
  await tap("More for separate", "distance");
  await stepTo("separate distance", 0.3);
  await changing(async () => (await press("Add a state"), answer("dart")));
  await tap("More for dart", "max_speed");
  await stepTo("dart max_speed", 3);
  await tap("Add steering", "flee", "it");
  await stepTo("flee weight", 4);
  await join("school", "dart", "see", "visitor");
  await join("dart", "school", "lose", "it");

  assert.equal(read("shy.lua"), readFileSync("README.md", "utf8").match(/-- shy\.lua\n([^`]*)/)[1]);
  execFileSync(".tools/lua/bin/stylua", ["--check", "--config-path", "stylua.toml", folder]);
  await page.locator(".diagram .label").getByText("lose").waitFor();
});

const FISH = `local drifting = { wander {} } -- shared

state 'calm' {
    steer = drifting,
    on = {
        see {'visitor', go = 'met'}, -- first
        after {5, go = {met = 1, calm = 2}}, -- second
    },
}

state 'met' {run = function(me) if me.state == 'met' then print('met') end end}

for number = 1, 2 do state('made ' .. number) {} end
`;

test("edits keep the file's style and comments, follow a rename, and undo to the same bytes", async (t) => {
  const room = 'populate { "fish" }\npreset "p" { ["fish/calm/after/seconds"] = 2 }\n';
  const studio = await open(t, { room, fish: FISH, options: WIDE });
  const [{ page, press, answer, read, save }, { changing, tap }] = [studio, hands(studio, "fish.lua")];
  const node = (name) => page.locator(".diagram").getByLabel(name, { exact: true });
  await press("Change fish");
  const place = await node("met").getAttribute("transform");
  await node("calm").press("Enter");
  await tap("Move up after");
  await tap("Add steering", "slow");
  await changing(async () => (await press("Rename the state"), answer("at ease")));
  await node("met").click();
  await changing(async () => (await press("Rename the state"), answer("glad")));
  const expected = FISH.replace(/( +see.*\n)( +after.*\n)/, "$2$1")
    .replace("steer = drifting", "steer = {drifting, slow {}}")
    .replace("calm = 2", "['at ease'] = 2")
    .replace("'calm'", "'at ease'")
    .replace(/\bmet\b(?!'\))/g, "glad");
  assert.equal(read("fish.lua"), expected);
  assert.match(read("piece.lua"), /fish\/at ease\/after/);
  assert.equal(await node("glad").getAttribute("transform"), place);
  await tap("Remove the state");
  assert.match(read("fish.lua"), /after \{5, go = \{\['at ease'\] = 2\}\}, -- second\n +-- first\n/);

  await node("made 1").click();
  await page.getByText("This state is made by code").waitFor();
  for (let step = 0; step < 5; step++) await press("Undo");
  await until(() => read("fish.lua") === FISH && read("piece.lua") === room);
  save("fish.lua", `${FISH}state 'typed' { steer = drifting }\n`);
  await node("typed").click();
  await page.locator(".code-block", { hasText: "drifting" }).click();
  await page.locator(".cm-activeLine", { hasText: "typed" }).waitFor();
});

test("each species of the gallery runs without a warning", async (t) => {
  const { page, press, answer, folder } = await open(t);
  for (const kind of ["shy", "curious", "flocking", "hunting"]) {
    await press("New species");
    await answer(kind);
    await page.getByRole("dialog").getByRole("button", { name: kind, exact: true }).click();
    await page.getByRole("button", { name: "Tidy" }).waitFor();
    await press("Done");
  }
  await page.getByText("203 creatures").waitFor();
  const bestiary = process.env.BESTIARY ?? "target/debug/bestiary";
  assert.doesNotMatch(
    `${execFileSync("sh", ["-c", '"$0" check "$1" 2>&1', bestiary, folder])}`,
    /(shy|curious|flocking|hunting)\.lua/,
  );
});
