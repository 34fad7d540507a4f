// Paused, rewound or cut off, every panel of the studio agrees with the room.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { BLUE, FISH, GREEN, ROOM, browser, drag, fishTurns, open } from "./studio-support.js";
import { run, start, until, visit } from "./support.js";

const tick = (page) => page.evaluate(async () => (await import("./connection.js")).connection.frame?.tick);

test("a paused show takes knobs, visitors and saves at once, and its recording still plays", async (t) => {
  const recording = `${tmpdir()}/paused-${process.pid}.rec`;
  const { page, press, tab, knob, read, show } = await open(t, { flags: ["--record", recording] });
  await press("Pause");
  await page.locator("#status").getByText("paused").waitFor();
  const paused = await tick(page);
  await press("Stand");
  await drag(page, [8, 2]);
  await page.getByText("1 visitor ·").waitFor();
  await tab("Knobs");
  await page.getByLabel("fish/senses/range, typed").fill("2.5");
  await page.keyboard.press("Enter");
  await until(async () => (await knob("fish/senses/range")) === 2.5);
  await page.getByLabel("Name of a preset").fill("p");
  await press("Save");
  await page.getByRole("button", { name: "p", exact: true }).waitFor();
  assert.match(read("piece.lua"), /range"\] = 2.5/);
  await until(async () => (await tick(page)) === paused);
  await tab("Species");
  await press("bound");
  await press("Force a creature into it");
  await fishTurns(page, GREEN);
  await page.getByText(/In "bound".* because it was forced to/).waitFor();
  await press("Play");
  await until(async () => (await tick(page)) > paused + 10);
  show.kill();
  await once(show, "exit");
  execFileSync(process.env.BESTIARY ?? "target/debug/bestiary", ["replay", recording]);
});

test("the past has its own counts, says so, and changes nothing", async (t) => {
  const { page, press, tab, save } = await open(t);
  await until(async () => (await tick(page)) > 30);
  save("fish.lua", `state "first" {}\n${FISH}`);
  save("piece.lua", ROOM.replace("at =", "count = 7, at ="));
  await page.getByText("7 creatures").waitFor();
  await page.getByLabel("Rewind").press("Home");
  await page.locator("#status").getByText("the past").waitFor();
  await page
    .getByRole("button", { name: "calm", exact: true })
    .locator(".count")
    .getByText("1", { exact: true })
    .waitFor();
  await page.getByRole("heading", { name: /^fish ?1$/ }).waitFor();
  for (const name of ["Stand", "Step"]) assert.ok(await page.getByRole("button", { name }).isDisabled(), name);
  await tab("Knobs");
  assert.ok(await page.getByLabel("fish/senses/range, typed").isDisabled());
  assert.equal(await page.locator("#clock").textContent(), `0:0${((await tick(page)) / 30).toFixed(1)}`);
  await press("Now");
  await tab("Watch");
  await page.getByText("0 visitors in the room").waitFor();
  await page.locator(".legend").getByText("first").waitFor();
  await page.getByText("s earlier").first().waitFor();
});

test("a link that is out of date says so", async (t) => {
  const { show, folder, address } = await start(t, { "fish.lua": FISH }, [], {
    BESTIARY_TOKEN: "the-first-long-token",
  });
  const page = await visit(t, browser, address);
  await page.getByText("live", { exact: true }).waitFor();
  show.kill();
  await once(show, "exit");
  await run(t, [folder, "--studio", new URL(address).port], { BESTIARY_TOKEN: "the-second-long-token" });
  await page.getByText("this link is out of date").waitFor();
});

test("a state's card is live, counts a parent's children and lists the way to the rules", async (t) => {
  const fish = `state "a" { parent = "awake", on = { message { "go", go = "b" } } }
state "awake" {}
state "b" { parent = "awake", on = { message { "back", go = rules } } }
rules { rule "rest" { strength = 0, go = "a" } }`;
  const { page, press } = await open(t, { fish, room: 'populate { "fish", count = 30 }', counted: "30 creatures" });
  const card = page.locator(".species .card");
  await press("awake");
  await card.getByText("It only holds other states").waitFor();
  await press("12 more");
  await card.getByText("#30").waitFor();
  await press("b");
  await card.getByText("Nobody is in it.").waitFor();
  await card.getByText("message → the rules").waitFor();
  await page.evaluate(async () =>
    (await import("./connection.js")).connection.request({ type: "message", name: "go" }),
  );
  await card.getByText("#1", { exact: true }).waitFor();
  await press("Force a creature into it");
  await page.getByText("there is none to force").waitFor();
});

test("Why answers first, and knows when its creature has gone", async (t) => {
  const { page, press, save } = await open(t);
  await fishTurns(page, BLUE);
  await press("Stand");
  await drag(page, [3, 8]);
  await press("Inspect");
  await drag(page, [2, 8]);
  await page
    .getByText(/^In "<b>met<\/b>" with visitor 1 for \d+ s, because it saw them\. At that moment its fear was 0\.\d\.$/)
    .waitFor();
  save("piece.lua", ROOM.replace("at =", "count = 0, at ="));
  await page.getByText("#1 is not here").waitFor();
  assert.equal(await page.locator(".answer").textContent(), "");
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 375 },
])
  test(
    `at ${viewport.width} px every control is on the screen, and large enough for a finger`,
    { skip: process.env.FIREFOX },
    async (t) => {
      const room = `${ROOM}zone "pool" { circle = { 5, 5, 1 } } projector "west" {} preset "night" {}`;
      const { page, tab } = await open(t, { room, options: { viewport, hasTouch: true, isMobile: true } });
      const misfits = () =>
        page.evaluate(() =>
          [...document.querySelectorAll("button, select, summary, a, input:not([type=checkbox])")].flatMap(
            (control) => {
              const { left, right, bottom, width, height } = control.getBoundingClientRect();
              const isOut =
                left < 0 || right > innerWidth + 0.5 || (bottom > innerHeight && !control.closest("#panels"));
              const isWrong =
                control.checkVisibility({ visibilityProperty: true }) && (isOut || Math.min(width, height) < 38);
              return isWrong ? `${control.ariaLabel ?? control.textContent}: ${width} by ${height} at ${left}` : [];
            },
          ),
        );
      for (const name of ["Species", "Why", "Knobs", "Edit", "Set-up", "Watch"]) {
        await tab(name);
        assert.deepEqual(await misfits(), [], name);
      }
      await page.getByText("Show", { exact: true }).tap();
      const menu = await page.locator("#layers").boundingBox();
      assert.ok(menu.x >= 0 && menu.x + menu.width <= viewport.width && menu.y + menu.height <= viewport.height);
      await page.keyboard.press("Escape");
      await page.locator("#layers").waitFor({ state: "hidden" });
    },
  );
