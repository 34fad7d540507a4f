// How pictures are placed, coloured, moved and reloaded. A metre is 50 pixels, and the room's middle is at 100, 100.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { colorAt, connect, launch, project, stripes, until, untilColor, visit } from "./support.js";

const [BLACK, WHITE, RED, GREEN, BLUE, YELLOW] = [0, 0xffffff, 0xff0000, 0xff00, 0xff, 0xffff00].map((color) =>
  [16, 8, 0].map((shift) => (color >> shift) & 255),
);

/** Twice as wide as high: red and green above, and blue and yellow below. */
const FLAG = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="64"><path d="M0 0h64v32H0z" fill="#f00"/>
<path d="M64 0h64v32H64z" fill="#0f0"/><path d="M0 32h64v32H0z" fill="#00f"/><path d="M64 32h64v32H64z" fill="#ff0"/></svg>`;

const FILES = { "flag.svg": FLAG, "white.svg": stripes(["#fff"]), "red.svg": stripes(["#f00"]) };
const ONE = 'populate { "thing", at = { 2, 2 } }';
const thing = (look, rest = "") => `body { radius = 1 } look { ${look} } ${rest}`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test("a picture spans its body, and follows its heading, facing, anchor and way of turning", async (t) => {
  const piece = `${ONE} populate { "upward", at = { 2, 2 }, heading = 90 } populate { "leftward", at = { 2, 2 }, heading = 180 }`;
  const unseen = { "upward.lua": thing("opacity = 0"), "leftward.lua": thing("opacity = 0") };
  const files = { ...FILES, ...unseen, "thing.lua": thing('image = "flag.svg"') };
  const { page, save } = await project(t, browser, piece, files);
  // Clockwise from the top left, just inside each corner and then just outside it.
  const expectBox = async ([left, top, right, bottom], colors) => {
    const corners = (by) => [
      [left + by, top + by],
      [right - 1 - by, top + by],
      [right - 1 - by, bottom - 1 - by],
      [left + by, bottom - 1 - by],
    ];
    for (const [index, corner] of corners(1).entries()) await untilColor(page, corner, colors[index]);
    await untilColor(page, [left - 2, top + 1], BLACK);
    await untilColor(page, [right - 2, bottom + 1], BLACK);
  };
  await expectBox([50, 75, 150, 125], [RED, GREEN, YELLOW, BLUE]);
  let shown = "thing.lua";
  for (const [species, look, box, colors] of [
    ["thing.lua", 'facing = "left", size = 1.5', [25, 63, 175, 137], [GREEN, RED, BLUE, YELLOW]],
    ["thing.lua", 'facing = "up"', [75, 50, 125, 150], [BLUE, RED, GREEN, YELLOW]],
    ["thing.lua", "anchor = { 0.25, 1 }", [75, 50, 175, 100], [RED, GREEN, YELLOW, BLUE]],
    ["upward.lua", "", [75, 50, 125, 150], [GREEN, YELLOW, BLUE, RED]],
    ["leftward.lua", 'turn = "mirror"', [50, 75, 150, 125], [GREEN, RED, BLUE, YELLOW]],
    ["leftward.lua", 'turn = "never"', [50, 75, 150, 125], [RED, GREEN, YELLOW, BLUE]],
  ]) {
    if (shown !== species) save(shown, thing("opacity = 0"));
    save((shown = species), thing(`image = "flag.svg", ${look}`));
    await expectBox(box, colors);
  }
});

test("colour, tint, opacity, glow, order and blending work on pictures and on shapes", async (t) => {
  const files = { ...FILES, "thing.lua": thing('image = "white.svg"'), "under.lua": thing('image = "red.svg"') };
  const { page, save } = await project(t, browser, `${ONE} populate { "under", at = { 2, 2 } }`, files);
  await untilColor(page, [100, 100], RED);
  for (const [look, color] of [
    ['image = "white.svg", color = "#00ff00"', GREEN],
    ['image = "white.svg", tint = "#0000ff", tinted = 0.5', [128, 128, 255]],
    ['image = "white.svg", opacity = 0.5', [255, 128, 128]],
    ['image = "white.svg", color = "#00ff00", blend = "add"', YELLOW],
    ['shape = "dot", color = "#0000ff"', BLUE],
    ['shape = "dot", color = "#0000ff", blend = "add"', [255, 0, 255]],
  ]) {
    save("thing.lua", thing(`order = 1, ${look}`));
    await untilColor(page, [100, 100], color);
  }
  // 1.1 radii out, it has 0.45 (1 - 1.1 / 2.5) ^ 2.5 of the picture's own colour.
  save("under.lua", thing('image = "red.svg", glow = 1'));
  await untilColor(page, [155, 100], [27, 0, 0]);
});

test("each bend moves a still picture", async (t) => {
  const { page, save } = await project(t, browser, ONE, { ...FILES, "thing.lua": thing('image = "flag.svg"') });
  for (const [bend, x, y] of [
    ["swim", 55, 72],
    ["flap", 120, 80],
    ["crawl", 152, 78],
    ["pulse", 120, 73],
  ]) {
    save("thing.lua", thing(`image = "flag.svg", bend = "${bend}", bending = 3, beat = 1.3`));
    for (const isCovered of [true, false, true])
      await until(async () => Math.max(...(await colorAt(page, { x, y }))) > 128 === isCovered);
  }
});

test("births, changes of picture and deaths fade", async (t) => {
  const files = {
    ...FILES,
    "thing.lua": `body { radius = 1 } look { image = "red.svg", fade = 2 }
      state "young" { on = { message { "grow", go = "old" } } }
      state "old" { look = { image = "white.svg" }, on = { message { "end", run = function() vanish() end } } }`,
    "keeper.lua": 'backstage {} on { message { "begin", run = function() spawn("thing", { at = vec(2, 2) }) end } }',
  };
  const { address, page } = await project(
    t,
    browser,
    'populate { "keeper" } backdrop "b" { color = "#0000ff" }',
    files,
  );
  const { ask } = await connect(t, address);
  const isBetween = (channel) => async () => Math.abs((await colorAt(page, { x: 100, y: 100 }))[channel] - 128) < 110;
  await untilColor(page, [100, 100], BLUE);
  for (const [name, channel, color] of [
    ["begin", 0, RED],
    ["grow", 1, WHITE],
    ["end", 0, BLUE],
  ]) {
    await ask({ type: "message", name });
    await until(isBetween(channel));
    await untilColor(page, [100, 100], color);
  }
});

test("frames follow the distance travelled", async (t) => {
  const standing = `body { radius = 1, max_speed = 0.1 } look { image = "three.svg", grid = { 3, 1 }, size = 4, stride = 0.1 }`;
  const files = { "three.svg": stripes(["#f00", "#0f0", "#00f"], 22), "thing.lua": standing };
  const { page, save } = await project(t, browser, ONE, files);
  let first;
  await until(async () => Math.max(...(first = await colorAt(page, { x: 100, y: 100 }))) > 250);
  for (let shot = 0; shot < 5; shot++) assert.deepEqual(await colorAt(page, { x: 100, y: 100 }), first);
  save("thing.lua", `${standing} state "walk" { steer = { wander {} } }`);
  for (const color of [RED, GREEN, BLUE, RED]) await untilColor(page, [100, 100], color);
});

test("a save reloads a picture, a damaged save keeps the last, and the studio shows it too", async (t) => {
  const files = { "own.svg": stripes(["#f00"]), "thing.lua": thing('image = "own.svg"') };
  const { address, page, save } = await project(t, browser, ONE, files);
  const { ask, latest } = await connect(t, address);
  await untilColor(page, [100, 100], RED);
  save("own.svg", stripes(["#0f0"]));
  await untilColor(page, [100, 100], GREEN);
  save("own.svg", "<svg");
  await until(() => latest.problems?.problems.length);
  assert.deepEqual(await colorAt(page, { x: 140, y: 140 }), GREEN);

  await ask({ type: "pace", pace: 0 });
  const studio = await visit(t, browser, address);
  await studio.addStyleTag({ content: "#problems { display: none }" });
  const { x, y, width, height } = await studio.locator("#room").boundingBox();
  await untilColor(studio, [x + width / 2, y + height / 2], GREEN);
});

test("a picture that cannot be fetched is a plain shape until it can", async (t) => {
  const files = { ...FILES, "thing.lua": thing('image = "red.svg", shape = "dot", color = "#ffff00"') };
  const { page } = await project(t, browser, ONE, files);
  await page.route("**/picture/*", (route) => route.abort());
  await page.reload();
  await untilColor(page, [100, 100], YELLOW);
  await page.unroute("**/picture/*");
  await untilColor(page, [100, 100], RED);
});

test("the atlas keeps its pictures when it grows, and a lost context comes back", async (t) => {
  const files = { ...FILES, "thing.lua": thing('image = "red.svg", order = 1'), "giant.lua": "body {}" };
  const piece = `${ONE} populate { "giant", at = { 2, 2 } } backdrop "b" { image = "white.svg" }`;
  const { page, save } = await project(t, browser, piece, files);
  await untilColor(page, [100, 100], RED);
  // Its frames are so large on the screen that they need more than one page.
  for (const frame of [1, 2, 3, 4, 5]) save(`green${frame}.svg`, stripes(["#0f0"]));
  save("giant.lua", 'body { radius = 1.5 } look { image = "green#.svg", size = 8, opacity = 0.5 }');
  const expectAll = async () => {
    await untilColor(page, [10, 10], [128, 255, 128]);
    await untilColor(page, [100, 100], RED);
  };
  await expectAll();
  for (const isRestored of [true, false]) {
    await page.evaluate(async (isRestored) => {
      const canvas = document.getElementById("bodies");
      const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      await new Promise((resolve) => (canvas.addEventListener("webglcontextlost", resolve), control.loseContext()));
      if (isRestored) setTimeout(() => control.restoreContext());
    }, isRestored);
    await page.waitForFunction(() => !document.getElementById("bodies").getContext("webgl2").isContextLost());
    await expectAll();
  }
});
