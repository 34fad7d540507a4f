// The live page, in Chromium, against the real program. BESTIARY names the binary, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const FISH = `body { shape = "dot", radius = 0.5 }
senses { range = 1.5 }
state "calm" { color = "#0000ff", on = { see { "visitor", go = "<b>met</b>" } } }
state "<b>met</b>" { color = "#ff0000", on = { lose { it, go = "calm" } } }`;

let browser;
before(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  browser = await chromium.launch({ executablePath });
});
after(() => browser.close());

async function run(t, folder, port) {
  const flags = ["run", folder, "--studio", port, "--seconds", "120"];
  const show = spawn(process.env.BESTIARY ?? "target/debug/bestiary", flags, { stdio: ["ignore", "ignore", "pipe"] });
  t.after(() => show.kill());
  let log = "";
  while (!/http:\S+\n/.test(log)) log += await once(show.stderr, "data");
  return { show, address: log.match(/http:\S+/)[0] };
}

async function open(t, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "page-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const save = (text) => writeFileSync(join(folder, "fish.lua"), text);
  writeFileSync(join(folder, "piece.lua"), 'room { size = { 10, 10 } } populate { "fish", at = { 2, 8 } }');
  save(FISH);
  const { show, address } = await run(t, folder, "0");
  const page = await browser.newPage({ viewport: { width: 900, height: 700 }, ...options });
  const [mishaps, requests] = [[], []];
  page.on("pageerror", (error) => mishaps.push(error));
  page.on("request", (request) => requests.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual([...mishaps, ...requests.filter((url) => !url.startsWith(address))], []);
  });
  await page.goto(address);
  await page.getByText("0 visitors · 1 creature").waitFor();
  return { page, save, show, folder, address };
}

/** Where a point of the 10 m room is on the page. */
async function spot(page, x, y) {
  const box = await page.locator("#room").boundingBox();
  const scale = (Math.min(box.width, box.height) - 36) / 10;
  return { x: box.x + box.width / 2 + (x - 5) * scale, y: box.y + box.height / 2 - (y - 5) * scale, box };
}

async function fishTurns(page, color) {
  const { x, y, box } = await spot(page, 2, 8);
  const isPainted = ([left, top, wanted]) =>
    document.querySelector("canvas").getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3).join() === wanted;
  await page.waitForFunction(isPainted, [x - box.x, y - box.y, color]);
}

test("a held mouse is a visitor, and the creature takes its new state's colour", async (t) => {
  const { page } = await open(t);
  await fishTurns(page, "0,0,255");
  const [far, near] = [await spot(page, 8, 2), await spot(page, 3, 8)];
  await page.mouse.move(far.x, far.y);
  await page.mouse.down();
  await page.getByText("1 visitor ·").waitFor();
  await fishTurns(page, "0,0,255");
  await page.mouse.move(near.x, near.y);
  await fishTurns(page, "255,0,0");
  await page.locator("li", { hasText: "<b>met</b>1" }).waitFor();
  await page.mouse.up();
  await fishTurns(page, "0,0,255");
});

test("two fingers on a phone are two visitors, who leave when their page closes", async (t) => {
  const { page, address } = await open(t);
  const phone = await browser.newPage({ viewport: { width: 390, height: 780 }, hasTouch: true });
  await phone.goto(address);
  await phone.getByText("0 visitors").waitFor();
  const touchPoints = [await spot(phone, 5, 5), await spot(phone, 7, 3)].map(({ x, y }) => ({ x, y }));
  const touch = await phone.context().newCDPSession(phone);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page.getByText("2 visitors").waitFor();
  await phone.close();
  await page.getByText("0 visitors").waitFor();
});

test("script errors show as text while they stand", async (t) => {
  const { page, save } = await open(t);
  save(FISH.replace('go = "calm"', 'go = "clam"'));
  await page.getByText('did you mean "calm"?').waitFor();
  await fishTurns(page, "0,0,255");
  save(`${FISH}\non { every { 0.1, run = function() error("<img src=x>") end } }`);
  await page.locator("summary", { hasText: /<img src=x>\d+ times/ }).waitFor();
  assert.equal(await page.locator("#problems details").count(), 1);
  save(FISH.replace("#0000ff", "#00ff00"));
  await page.locator("#problems details").waitFor({ state: "detached" });
  await fishTurns(page, "0,255,0");
});

test("the page finds the show again after a restart", async (t) => {
  const { page, show, folder, address } = await open(t);
  show.kill();
  await Promise.all([once(show, "exit"), page.getByText("reconnecting").waitFor()]);
  await run(t, folder, new URL(address).port);
  await page.getByText("live", { exact: true }).waitFor();
});
