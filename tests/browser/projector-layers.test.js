// What a projector shows and plays beside the creatures. A metre is 50 pixels, and the room's middle is at 100, 100.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { colorAt, connect, launch, project, stripes, until, untilColor, visit } from "./support.js";

/** White above, and black below. */
const HALVES = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">
<path d="M0 0h64v32H0z" fill="#fff"/><path d="M0 32h64v32H0z"/></svg>`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test("backdrops and foregrounds are placed in metres, behind and before the creatures", async (t) => {
  const piece = `zone "floor" { rect = { 0, 0, 4, 4 }, color = "#000080" } populate { "dot", at = { 2, 2 } }
    backdrop "halves" { image = "halves.svg", rect = { 1, 2, 2, 2 } }
    backdrop "blink" { image = "blink#.svg", rect = { 0, 0, 1, 1 }, blend = "add" }
    foreground "veil" { color = "#00ff00", opacity = 0.5, rect = { 2, 0, 2, 2 } }`;
  const { page } = await project(t, browser, piece, {
    "halves.svg": HALVES,
    "blink1.svg": stripes(["#f00"]),
    "blink2.svg": stripes(["#0f0"]),
    "dot.lua": 'body { radius = 0.5 } look { shape = "dot", color = "#ff0000" }',
  });
  await untilColor(page, [52, 10], [255, 255, 255]);
  await untilColor(page, [52, 90], [0, 0, 0]);
  await untilColor(page, [48, 10], [0, 0, 128]);
  await untilColor(page, [90, 90], [255, 0, 0]);
  await untilColor(page, [110, 110], [128, 128, 0]);
  await untilColor(page, [25, 175], [255, 0, 128]);
  await untilColor(page, [25, 175], [0, 255, 128]);
});

/** In the browser: a film whose top is red and then green, over blue. */
async function record() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const [pen, recorder] = [
    canvas.getContext("2d"),
    new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" }),
  ];
  recorder.start();
  for (let frame = 0; frame < 24; frame++) {
    Object.assign(pen, { fillStyle: "#00f" }).fillRect(0, 0, 64, 64);
    Object.assign(pen, { fillStyle: frame < 12 ? "#f00" : "#0f0" }).fillRect(0, 0, 64, 32);
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  const { data } = await new Promise((resolve) => Object.assign(recorder, { ondataavailable: resolve }).stop());
  return [...new Uint8Array(await data.arrayBuffer())];
}

test("a video loops, and one that cannot be played gets a card while the last plays on", async (t) => {
  const blank = await browser.newPage();
  const film = Buffer.from(await blank.evaluate(record));
  await blank.close();
  const { address, page, save } = await project(t, browser, 'backdrop "film" { video = "film.webm" }', {
    "film.webm": film,
  });
  const expectLoop = async () => {
    for (const channel of [0, 1, 0]) await until(async () => (await colorAt(page, { x: 100, y: 50 }))[channel] > 200);
    await untilColor(page, [100, 150], [0, 0, 255], 40);
  };
  await expectLoop();
  save("film.webm", film.subarray(0, 60));
  const studio = await visit(t, browser, address);
  await studio.getByText("Show", { exact: true }).click();
  await studio.getByLabel("as projected").check();
  await studio.getByText("film.webm cannot be played").waitFor();
  await studio.close();
  await expectLoop();
});

test("a blackout covers zones, all outside zones, or what a picture has black", async (t) => {
  const lit = `backdrop "light" { color = "#ffffff" } zone "left" { rect = { 0, 0, 2, 4 } } zone "pit" { rect = { 0, 3, 1, 1 } }`;
  const piece = `${lit} blackout { zones = { "pit" }, outside = { "left" } }`;
  const { page, savePiece } = await project(t, browser, piece, { "halves.svg": HALVES });
  await untilColor(page, [50, 150], [255, 255, 255]);
  await untilColor(page, [25, 25], [0, 0, 0]);
  await untilColor(page, [150, 50], [0, 0, 0]);
  savePiece(`${lit} blackout { image = "halves.svg" }`);
  await untilColor(page, [150, 50], [255, 255, 255]);
  await untilColor(page, [50, 150], [0, 0, 0]);
});

test("text stays text, beneath its creature", async (t) => {
  const { address, page } = await project(t, browser, 'populate { "sign", at = { 2, 2 } }', {
    "sign.lua": `body { radius = 0.5 } look { text = "<b>魚</b>", text_size = 0.4 }
      on { message { "rename", run = function(me) me:label("Ada") end } }`,
  });
  const { x, y, width, height } = await page.getByText("<b>魚</b>").boundingBox();
  assert.deepEqual([x + width / 2, y, height].map(Math.round), [100, 129, 24]);
  await (await connect(t, address)).ask({ type: "message", name: "rename" });
  await page.getByText("Ada").waitFor();
  assert.equal(await page.getByText("魚").count(), 0);
});

test("marks appear and fade, and visitors have halos", async (t) => {
  const piece = `populate { "keeper" } visitor_look { halo = "#0000ff", opacity = 1, size = 0.7 }
    mark "ring" { size = 2, color = "#ff0000", seconds = 3 } mark "print" { image = "print.svg", size = 1, seconds = 3 }`;
  const { address, page } = await project(t, browser, piece, {
    "print.svg": stripes(["#000", "#0f0"]),
    "keeper.lua": `backstage {} on { message { "mark", run = function()
      leave_mark("ring", { at = vec(1, 1) }) leave_mark("print", { at = vec(3, 1), heading = 90 }) end } }`,
  });
  const { ask } = await connect(t, address);
  await ask({ type: "hold", finger: 1, x: 3, y: 3 });
  await untilColor(page, [150, 50], [0, 0, 250], 10);
  await ask({ type: "message", name: "mark" });
  await until(async () => (await colorAt(page, { x: 98, y: 150 }))[0] > 30);
  await until(async () => (await colorAt(page, { x: 140, y: 135 }))[1] > 30);
  assert.deepEqual(await colorAt(page, { x: 50, y: 150 }), [0, 0, 0]);
  assert.deepEqual(await colorAt(page, { x: 160, y: 165 }), [0, 0, 0]);
  await untilColor(page, [98, 150], [0, 0, 0], 0);
});

test("sounds are panned by place, and a loop's volume follows a feeling", async (t) => {
  const piece = `audio "ping" { notes = { 84 } } audio "hum" { notes = { 48 }, seconds = 1 }
    projector "west" { rect = { 0, 0, 2, 4 } } populate { "bell", at = { 0.5, 2 } } populate { "bell", at = { 3, 2 } }
    populate { "singer", at = { 1.5, 1 } } populate { "singer", at = { 1.5, 3 } }`;
  const files = {
    "bell.lua": 'on { every { 0.3, run = function() sound("ping", 0.8) end } }',
    "singer.lua": `feelings { joy = 0.2 } look { sound = "hum", volume = "joy" }
      on { message { "cheer", run = function(me) me.feelings.joy = 0.5 end } }`,
  };
  const { address, page } = await project(t, browser, piece, files, "?name=west");
  await page.addInitScript(() => {
    const [{ connect }, links] = [AudioNode.prototype, new Map()];
    AudioNode.prototype.connect = function (next) {
      links.set(this, next);
      return connect.call(this, next);
    };
    window.heard = (isLoop) => {
      const voices = [...links].filter(([source]) => source.loop === isLoop).map(([, volume]) => volume);
      const described = voices.map((volume) =>
        [volume.gain, links.get(volume).pan].map(({ value }) => value.toFixed(2)),
      );
      return [...new Set(described.map((pair) => pair.join(" ")))].sort().join();
    };
  });
  await page.reload();
  const hears = (isLoop, wanted) => async () => {
    await page.keyboard.press("a");
    return (await page.evaluate((isLoop) => window.heard(isLoop), isLoop)) === wanted;
  };
  // The second bell is a metre outside the projector's part. Two singers are √2 times as loud as one.
  await until(hears(false, "0.40 1.00,0.80 -0.50"));
  await until(hears(true, "0.28 0.50"));
  await (await connect(t, address)).ask({ type: "message", name: "cheer" });
  await until(hears(true, "0.71 0.50"));
});
