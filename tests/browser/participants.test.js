// People who each steer an avatar of their own, and point at things.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { connect, launch, start, until, visit } from "./support.js";

const SMALL = { viewport: { width: 400, height: 300 } };
const ENV = { BESTIARY_TOKEN: "a-token-for-this-test" };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const PIECE = {
  "piece.lua": `room { size = { 20, 20 } } place "start" { 8, 10 } avatars { "walker", at = "start", most = 2 }
    populate { "well", at = { 12, 10 } } door "gate" { { 10, 12 }, { 10, 14 } } audio "psst" { notes = { 60 } }`,
  "walker.lua": `body { radius = 0.25, max_speed = 3, max_force = 20, moves = "walk" } feelings { wet = 0 }
    on { every { 0.2, run = function(me) sound("psst", 1, { to = me }) end } }`,
  "well.lua": `body { radius = 0.5 } offers {
    bathe = { run = function(me) wait(0.2) me.feelings.wet = 1 end },
    dry = { needs = { wet = true }, run = function() end } }`,
};

const inPage = (page, work) =>
  page.evaluate(`Promise.all([import("./view.js"), import("./connection.js"), import("./vendor/three.js")])
    .then(([{ viewer }, { connection }, THREE]) => (${work})(viewer, connection, THREE))`);
const place = (page) =>
  inPage(page, "(viewer, { cues }) => [...(viewer.creatures.poses.get(cues.avatar) ?? [])].slice(3, 5)");

async function clickOn(page, point) {
  const [x, y] = await inPage(
    page,
    `(viewer, _, THREE) => new THREE.Vector3(${point}).project(viewer.camera).toArray()`,
  );
  await page.mouse.click((x + 1) * 200, (1 - y) * 150);
}

test("each participant gets an avatar and its sounds, and can do nothing else", async (t) => {
  const { log } = await start(t, PIECE, [], ENV);
  const link = log.match(/participants: (\S+)/)[1];
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => connect(t, link.replace("/view.html", ""))));
  for (const [index, { ask, latest }] of [first, second, third].entries()) {
    await ask({ type: "overlays", names: ["3D"] });
    assert.equal((await ask({ type: "play", key: `${index}`.repeat(20), control: { steer: [0, 0] } })).error, null);
    await until(() => (index < 2 ? latest.cues?.sounds.length : latest.cues));
  }
  assert.deepEqual(
    [first, second, third].map(({ latest }) => latest.cues.avatar),
    [2, 3, null],
  );
  for (const { latest } of [first, second, third])
    assert.ok(latest.cues.sounds.every(([, sound]) => sound[3] === latest.cues.avatar));
  for (const request of [
    { type: "tune", name: "walker/body/radius", value: 1 },
    { type: "control", id: 3, control: { steer: [1, 0] } },
    { type: "play", key: "1".repeat(20), control: { steer: [1, 0] } },
    { type: "play", key: "0".repeat(20), control: { set: ["wet", 1] } },
  ])
    assert.match((await first.ask(request)).error, /only/);
});

test("a participant points at a thing, is offered what they can do, and goes and does it", async (t) => {
  const { address } = await start(t, PIECE);
  const page = await visit(t, browser, `${address}/view.html?join&camera=orbit`, SMALL);
  await until(async () => (await place(page)).length);
  await clickOn(page, [12, 10, 0.5]);
  await page.getByRole("menuitem", { name: "bathe" }).waitFor();
  assert.deepEqual(await page.getByRole("menuitem").allTextContents(), ["bathe", "go there"]);
  await page.getByRole("menuitem", { name: "bathe" }).click();
  await until(async () => (await place(page))[0] > 10.8);
  await clickOn(page, [12.2, 10, 0.5]);
  await page.getByRole("menuitem", { name: "dry" }).waitFor();
  await page.keyboard.press("Escape");
  await clickOn(page, [10, 13, 1]);
  await page.getByRole("menuitem", { name: "open" }).click();
  await until(() => inPage(page, "(_, { landmarks }) => landmarks.zones[0].role === 'open'"));
  await page.reload();
  await until(async () => (await place(page))[1] > 11);
});

test("a finger steers by the stick, and walking towards a following camera goes straight", async (t) => {
  const { address } = await start(t, PIECE);
  const page = await visit(t, browser, `${address}/view.html?join`, { ...SMALL, hasTouch: true, isMobile: true });
  await until(async () => (await place(page)).length);
  const fromStart = ([x, y]) => [x - 8, y - 10];
  // The avatar faces any way at first, and the camera settles 4 m behind it and 2 m up.
  const eye = () => inPage(page, "({ camera }) => camera.position.toArray()");
  await until(async () => (await eye())[2] < 2.05);
  const behind = fromStart(await eye()).map((metres) => metres / 4);
  const { x, y, width } = await page.getByLabel("Steering stick").boundingBox();
  await page.mouse.move(x + width / 2, y + width - 2);
  await page.mouse.down();
  let gone;
  await until(async () => Math.hypot(...(gone = fromStart(await place(page)))) > 5);
  assert.ok(gone[0] * behind[0] + gone[1] * behind[1] > 0.98 * Math.hypot(...gone), `${gone} is not along ${behind}`);
});

test("orbit answers the mouse, stays over the floor, and fits again", async (t) => {
  const { address } = await start(t, PIECE);
  const page = await visit(t, browser, `${address}/view.html?camera=orbit`, SMALL);
  const eye = () => inPage(page, "({ camera }) => camera.position.toArray().map(Math.round)");
  await until(async () => (await eye())[2] > 5);
  const home = await eye();
  await page.mouse.move(200, 240);
  await page.mouse.down();
  await page.mouse.move(260, 10, { steps: 5 });
  await page.mouse.up();
  await until(async () => (await eye())[2] < 2);
  assert.ok((await eye())[2] >= 0);
  await page.getByRole("button", { name: "Fit" }).click();
  await until(async () => `${await eye()}` === `${home}`);
});

test("a creature that is let go stops what it was told to do", async (t) => {
  const dancer = 'joint "top" {} action "dance" { ease = 0, top = { z = 2 } }';
  const { address } = await start(t, { "piece.lua": 'populate { "dancer" }', "dancer.lua": dancer });
  const page = await visit(t, browser, `${address}/view.html?avatar=dancer`, SMALL);
  const height = () => inPage(page, "(viewer) => viewer.creatures.poses.get(1)?.at(-1)");
  await until(async () => (await page.keyboard.press("1"), (await height()) === 2));
  await page.getByRole("button", { name: "Let go" }).click();
  await until(async () => (await height()) === 0);
});
