// An evening's work in the studio, in Chromium, against the real program.

import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { test } from "node:test";
import { BLUE, FISH, GREEN, RED, ROOM, browser, drag, fishTurns, open, point, spot } from "./studio-support.js";
import { run, until, visit } from "./support.js";

test("a held mouse is a visitor, and one can be left standing", async (t) => {
  const { page, press } = await open(t);
  await point(page, 8, 2);
  await page.mouse.down();
  await page.getByText("1 visitor ·").waitFor();
  await fishTurns(page, BLUE);
  await point(page, 3, 8);
  await fishTurns(page, RED);
  await page.mouse.up();
  await fishTurns(page, BLUE);
  await press("Stand");
  await drag(page, [8, 2], [3, 8]);
  await fishTurns(page, RED);
  await drag(page, [3, 8]);
  await page.getByText("0 visitors").waitFor();
});

test(
  "two fingers on a phone are two visitors, who leave when their page closes",
  { skip: process.env.FIREFOX },
  async (t) => {
    const { page, address } = await open(t);
    const phone = await visit(t, browser, address, { viewport: { width: 390, height: 780 }, hasTouch: true });
    await phone.getByText("0 visitors").waitFor();
    const touch = await phone.context().newCDPSession(phone);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await spot(phone, 5, 5), await spot(phone, 7, 3)],
    });
    await page.getByText("2 visitors").waitFor();
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 390);
    await phone.close();
    await page.getByText("0 visitors").waitFor();
  },
);

test("a creature says why, now and in the past, and can be forced into a state", async (t) => {
  const { page, press, tab } = await open(t);
  await press("Stand");
  await drag(page, [3, 8]);
  await fishTurns(page, RED);
  await press("Inspect");
  await drag(page, [2, 8]);
  await page.getByText("calm → <b>met</b>").waitFor();
  await page.getByText("it: visitor 1").waitFor();
  await page.locator(".meter", { hasText: "fear1.00" }).waitFor();

  await tab("Species");
  await press("bound");
  await press("Force a creature into it");
  await page.locator(".meter", { hasText: "seek" }).waitFor();
  await fishTurns(page, GREEN);
  await tab("Species");
  await press("bound");
  await tab("Why");
  await page.getByTitle("Go back to it").last().click();
  await fishTurns(page, RED);
  await page.locator(".meter", { hasText: /fear0\.[0-5]/ }).waitFor();
  await page.locator(".entry").getByText("fish.lua:5").click();
  await page.locator(".cm-activeLine", { hasText: 'state "calm"' }).waitFor();
  await press("Now");
  await fishTurns(page, GREEN);
});

test("a slider changes behaviour, and keeping it changes one number", async (t) => {
  const fish = `\ufeff${FISH.replaceAll("\n", "\r\n")}`;
  const { page, press, tab, read } = await open(t, { fish });
  await press("Stand");
  await drag(page, [6, 8]);
  await tab("Knobs");
  await fishTurns(page, BLUE);
  await page.getByRole("slider", { name: "fish/senses/range" }).fill("4.5");
  await fishTurns(page, RED);
  await press("Keep fish/senses/range");
  await until(() => read("fish.lua") === fish.replace("range = 1.5", "range = 4.5"));
  await page.getByText("not kept").waitFor({ state: "hidden" });
  await press("Undo");
  await until(() => read("fish.lua") === fish);
  await fishTurns(page, BLUE);

  await page.getByRole("slider", { name: "fish/senses/range" }).fill("4.8");
  await page.getByText("1 number not kept").waitFor();
  await page.getByLabel("Name of a preset").fill('far "sighted"');
  await press("Save");
  await until(() => read("piece.lua") === `${ROOM}preset "far \\"sighted\\"" {\n  ["fish/senses/range"] = 4.8,\n}\n`);
  await press("Reset all");
  await fishTurns(page, BLUE);
  await page.getByLabel("fade").fill("0.5");
  await press('far "sighted"');
  await fishTurns(page, RED);
});

test("a broken script shows its error on its line while the piece runs on, and is mended", async (t) => {
  const { page, tab, press, read, save } = await open(t);
  const type = async (text) => {
    await page.locator(".cm-content").fill(text);
    await page.keyboard.press("Control+s");
  };
  await tab("Edit");
  await page.getByText("Keep this comment").waitFor();
  await type(FISH.replace('go = "calm"', 'go = "clam"'));
  await page.locator("#problems").getByText('did you mean "calm"?').waitFor();
  await page.locator(".cm-line", { has: page.locator(".cm-lintRange-error"), hasText: "clam" }).waitFor();
  await fishTurns(page, BLUE);
  await type(`${FISH.replace("#0000ff", "#00ff00")}on { every { 0.1, run = function() error("<img src=x>") end } }\n`);
  await fishTurns(page, GREEN);
  await page.locator("summary", { hasText: /<img src=x>\d+ times/ }).waitFor();

  await page.keyboard.type("senses { fo");
  await page.getByRole("option", { name: "fov" }).waitFor();
  save("fish.lua", FISH);
  await page.getByRole("alert").getByText("changed on disk").waitFor();
  await press("Save");
  await page.getByText("so it is not overwritten").waitFor();
  assert.equal(read("fish.lua"), FISH);
  await press("Take the disk's");
  await page.locator(".cm-content").getByText("img src").waitFor({ state: "detached" });
});

test("a zone is drawn, moved and removed", async (t) => {
  const { page, press, tab, read } = await open(t);
  await tab("Set-up");
  await page.getByLabel("Its name").fill("pool");
  await press("Draw");
  await drag(page, [5, 4], [8, 2]);
  await until(() => read("piece.lua") === `${ROOM}zone "pool" { rect = { 5, 2, 3, 2 } }\n`);
  await page.getByLabel("Remove pool").waitFor();
  await drag(page, [6.5, 3], [4.5, 6]);
  await until(() => read("piece.lua") === `${ROOM}zone "pool" { rect = { 3, 5, 3, 2 } }\n`);
  await page.getByLabel("What to draw").selectOption("path");
  await page.getByLabel("Its name").fill("river");
  await press("Draw");
  for (const corner of [
    [1, 1],
    [9, 2],
  ])
    await drag(page, corner);
  await press("Finish");
  await page.getByLabel("Remove river").waitFor();
  await press("Remove pool");
  await until(() => !read("piece.lua").includes("pool"));
  assert.equal(read("piece.lua"), `${ROOM}path "river" { { 1, 1 }, { 9, 2 } }\n`);
});

test("a tracker is calibrated by standing on the marks", async (t) => {
  const { page, press, tab, read, log } = await open(t, { flags: ["--osc", "127.0.0.1:0"] });
  const [socket, packet] = [createSocket("udp4"), Buffer.from("/bestiary/visitor\0\0\0,iff\0\0\0\0".padEnd(40, "\0"))];
  // It has the room turned and in the wrong unit.
  const stand = (x, y) => [y * 50, 600 - x * 50].forEach((said, axis) => packet.writeFloatBE(said, 32 + axis * 4));
  const sending = setInterval(() => socket.send(packet, Number(log.match(/control on .*:(\d+)/)[1]), "127.0.0.1"), 30);
  t.after(() => (clearInterval(sending), socket.close()));
  await tab("Set-up");
  await press("Calibrate");
  for (let mark = 1; mark <= 5; mark++) {
    await page.getByText(`on mark ${mark}.`).waitFor();
    const [x, y] = await Promise.all(
      ["x", "y"].map(async (axis) => Number(await page.getByLabel(`The mark's ${axis}`).inputValue())),
    );
    stand(x, y);
    await until(() =>
      page.evaluate(
        async (said) => (await import("./connection.js")).connection.figures.trackers[0].people[0][1].join() === said,
        `${y * 50},${600 - x * 50}`,
      ),
    );
    await press("I am standing on it");
  }
  await page.getByText("on mark 6.").waitFor();
  await press("Save calibration");
  await page.getByText("and is calibrated on 5 points, with an error of 0.000 m").waitFor();
  assert.match(read("piece.lua"), /tracker "camera 1" \{\n {2}from = "127.0.0.1",\n {2}calibrate/);
  stand(3, 8);
  await fishTurns(page, RED);
  await tab("Watch");
  await page.getByText("/bestiary/visitor · 1 visitor").waitFor();
  await page.getByRole("log").getByText("reloaded piece.lua").waitFor();
});

test("the keyboard alone pauses, steps and visits", async (t) => {
  const { page } = await open(t, { room: ROOM.replace("2, 8", "5, 6") });
  const ticks = () => page.evaluate(async () => (await import("./connection.js")).connection.frame.tick);
  await page.locator("#room").press("Space");
  await page.getByText("1 visitor ·").waitFor();
  await page.locator("#pause").press("Enter");
  await page.getByRole("button", { name: "Play" }).waitFor();
  const paused = await ticks();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await until(async () => (await ticks()) === paused + 1);
  await page.getByRole("tab", { name: "Species" }).press("ArrowRight");
  await page.getByRole("button", { name: "Next" }).press("Enter");
  await page.getByText("it: visitor 1").waitFor();
  assert.equal(await ticks(), paused + 1);
});

test("the page finds the show again after a restart", async (t) => {
  const { page, show, folder, address } = await open(t);
  show.kill();
  await Promise.all([once(show, "exit"), page.getByText("reconnecting").waitFor()]);
  await run(t, [folder, "--studio", new URL(address).port]);
  await page.getByText("live", { exact: true }).waitFor();
  await fishTurns(page, BLUE);
});
