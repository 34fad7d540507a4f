// What a projector's page shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { colorAt, connect, launch, start, until, visit } from "./support.js";

const PIECE = `room { size = { 20, 10 } }
zone "floor" { rect = { 0, 0, 20, 10 }, color = "#404040" }
populate { "fish", at = { 15, 7.5 } }
projector "east" { rect = { 10, 0, 10, 10 }, corners = { { 0.2, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } }, soft = { 0, 0, 0, 0.4 }, gamma = 2 }`;
const FISH = `body { radius = 0.4 } feelings { fear = 0 }
look { shape = "dot", color = "#0000ff", tint = "#ff0000", tinted = "fear" }
on { message { "boo", run = function(me) me.feelings.fear = 1 flash(1, 1000) end } }`;

test("a projector shows its part, pinned and faded, with looks that follow feelings", async (t) => {
  const { address } = await start(t, { "piece.lua": PIECE, "fish.lua": FISH });
  const browser = await launch();
  const page = await visit(t, browser, `${address}/projector.html?name=east`, {
    viewport: { width: 500, height: 500 },
  });
  t.after(() => browser.close());
  // In this view, the point a share v down the middle is at y = 0.8v / (1 - 0.2v) and x = 0.6 - 0.1y.
  const middle = (v) => ({ y: (400 * v) / (1 - 0.2 * v), x: 300 - (40 * v) / (1 - 0.2 * v) });
  await until(async () => `${await colorAt(page, middle(0.25))}` === "0,0,255");
  assert.deepEqual(await colorAt(page, { x: 20, y: 20 }), [0, 0, 0]);
  assert.deepEqual(await colorAt(page, middle(0.5)), [64, 64, 64]);
  // A quarter of the way up the soft edge has a quarter of the light, which at a gamma of 2 is half the value.
  assert.ok(Math.abs((await colorAt(page, middle(0.9)))[0] - 32) <= 2);

  await (await connect(t, address)).ask({ type: "message", name: "boo" });
  await until(async () => `${await colorAt(page, middle(0.25))}` === "255,0,0");
  assert.ok((await colorAt(page, middle(0.5)))[0] > 120);
});
