// The 3D view: real models, an avatar, a panorama and sound.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { colorAt, launch, start, until, visit } from "./support.js";

const SMALL = { viewport: { width: 400, height: 300 } };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Runs a function on the page, with its 3D viewer. */
const withViewer = (page, work) => page.evaluate(`import("./view.js").then(({ viewer }) => (${work})(viewer))`);

test("the shared models are posed as three.js itself would pose them", async (t) => {
  for (const [file, clip, seconds] of [
    ["Fox.glb", "Walk", 0.3],
    ["CesiumMan.glb", 1, 0.8],
  ]) {
    // It holds still at one moment of the clip, by a tempo that is 1 for just that long.
    const walker = `model { "${file}", height = 1 } traits { pace = 1 }
      action "walk" { clip = ${JSON.stringify(clip)}, ease = 0, tempo = "pace", above = 0 }
      on { after { ${seconds} + 1 / 30, run = function(me) me.traits.pace = 0 end } }`;
    const { address } = await start(t, {
      "piece.lua": 'populate { "walker", at = { 0.5, 0.5 } }',
      "walker.lua": walker,
      [file]: readFileSync(`../shared/data/models/${file}`),
    });
    const page = await visit(t, browser, `${address}/view.html?follow=walker`, SMALL);
    const worstError = `async (viewer) => {
      const [THREE, instance] = [await import("./vendor/three.js"), viewer.creatures.modelInstances.get(1)];
      if (!instance) return 9;
      const { animations } = await new THREE.GLTFLoader().loadAsync("asset/${file}");
      const { tracks } = animations.find((one) => one.name === "${clip}") ?? animations[0];
      const errors = tracks.map((track) => {
        const [name, property] = track.name.split(".");
        const expected = track.createInterpolant().evaluate(track.times[0] + ${seconds});
        const actual = instance.root.getObjectByName(name)[property];
        return property === "quaternion" ? actual.angleTo(new THREE.Quaternion(...expected).normalize()) : actual.distanceTo(new THREE.Vector3(...expected)) / (actual.length() + 1);
      });
      return tracks.length > 20 ? Math.max(...errors) : 9;
    }`;
    await until(async () => (await withViewer(page, worstError)) < 0.02);
    await page.close();
  }
});

test("a model is drawn as tall as its height says", async (t) => {
  for (const file of ["Fox.glb", "CesiumMan.glb", "RobotExpressive.glb"]) {
    const { address } = await start(t, {
      "piece.lua": 'populate { "walker", at = { 0.5, 0.5 } }',
      "walker.lua": `model { "${file}", height = 1.77 }`,
      [file]: readFileSync(`../shared/data/models/${file}`),
    });
    const page = await visit(t, browser, `${address}/view.html?follow=walker`, SMALL);
    const drawn = `(viewer) => {
      const heights = [];
      viewer.creatures.modelInstances.get(1)?.model.root.traverse((mesh) => {
        for (let vertex = 0; mesh.isMesh && vertex < mesh.geometry.attributes.position.count; vertex++)
          heights.push(mesh.localToWorld(mesh.getVertexPosition(vertex, mesh.position.clone())).z);
      });
      return heights.length && Math.max(...heights) - Math.min(...heights);
    }`;
    await until(() => withViewer(page, drawn));
    const height = await withViewer(page, drawn);
    assert.ok(Math.abs(height - 1.77) < 0.002, `${file} is ${height} m`);
    await page.close();
  }
});

test("the glTF extensions that are let in are those that three.js draws without a decoder", () => {
  const names = (text) => [...new Set(text.match(/(?<=["'])(KHR|EXT)_[a-z_]+(?=["'])/g))].sort();
  const known = names(readFileSync("node_modules/three/examples/jsm/loaders/GLTFLoader.js", "utf8"));
  assert.deepEqual(
    names(readFileSync("src/formats/model/document.rs", "utf8").match(/const DRAWN[^]*?\];\n/)[0]),
    known.filter((name) => !/compression|basisu/.test(name)),
  );
});

const WALKER = `body { max_speed = 2, moves = "walk" } joint "top" {} part { "box", on = "top", size = { 1, 1, 1 }, color = "#ff0000", shines = true }
action "hop" { seconds = 5, top = { z = 2 } } state "idle" {} state "shy" {}`;
const EYE =
  'backstage {} camera { distance = 10, height = 0.5, aim = 0.5, glide = 0 } state "a" { run = function() go("b", { 50, 50 }) end } state "b" {}';
const PIECE = {
  "piece.lua": 'room { size = { 100, 100 } } populate { "walker", at = { 50, 50 } } populate { "eye" }',
  "walker.lua": WALKER,
  "eye.lua": EYE,
};
const walker = async (page) =>
  (await withViewer(page, "(viewer) => [...(viewer.creatures.poses.get(1) ?? [])]")).slice(3);

test("an avatar is driven by keyboard and by gamepad", async (t) => {
  const { address } = await start(t, PIECE);
  const page = await visit(t, browser, `${address}/view.html?avatar=walker`, SMALL);
  await until(async () => (await walker(page)).length);
  await page.keyboard.down("w");
  await until(async () => (await walker(page))[1] > 51);
  await page.keyboard.up("w");
  assert.equal(Math.round((await walker(page))[0]), 50);
  await page.evaluate(() => (navigator.getGamepads = () => [{ axes: [-1, 0], buttons: [{ pressed: true }] }]));
  await until(async () => (await walker(page))[0] < 49 && (await walker(page)).at(-1) === 2);
});

test("the studio takes a creature over, in 3D too", async (t) => {
  const { address } = await start(t, PIECE);
  const page = await visit(t, browser, address, { viewport: { width: 900, height: 500 } });
  await page.getByText("1 creature").waitFor();
  await page.getByRole("tab", { name: "Why" }).click();
  for (const name of ["Next", "3D", "Take it over", "shy"])
    await page.getByText(name, { exact: true }).locator("visible=true").click();
  await page.locator(".meter", { hasText: "shy" }).waitFor();
  await until(async () => `${await colorAt(page, { x: 250, y: 285 })}` === "255,0,0");
  await page.getByRole("button", { name: "Steer" }).click();
  await page.keyboard.down("d");
  await until(async () => `${await colorAt(page, { x: 250, y: 285 })}` !== "255,0,0");
});

test("one camera is split over screens", async (t) => {
  const { address } = await start(t, PIECE);
  // The box is in the middle, which is the right edge of one screen and the left edge of the other.
  for (const [screen, red, other] of [
    [1, 395, 5],
    [2, 5, 395],
  ]) {
    const page = await visit(t, browser, `${address}/view.html?screen=${screen}&of=2`, SMALL);
    await until(async () => `${await colorAt(page, { x: red, y: 160 })}` === "255,0,0");
    assert.notEqual(`${await colorAt(page, { x: other, y: 160 })}`, "255,0,0");
    await page.close();
  }
});

test("sounds are panned, and fade with distance", async (t) => {
  const piece = `${PIECE["piece.lua"]} audio "hum" { notes = { 60 } } populate { "singer", at = { 53, 44 } } populate { "singer", at = { 38, 56 } }`;
  const { address } = await start(t, {
    ...PIECE,
    "piece.lua": piece,
    "singer.lua": 'on { every { 0.3, run = function() sound("hum", 2) end } }',
  });
  const page = await visit(t, browser, `${address}/view.html`, SMALL);
  await until(async () => (await walker(page)).length);
  await page.evaluate(() => {
    const connect = GainNode.prototype.connect;
    GainNode.prototype.connect = function (next) {
      if (next instanceof StereoPannerNode)
        (window.heard ??= new Set()).add(`${this.gain.value.toFixed(1)} ${next.pan.value.toFixed(1)}`);
      return connect.call(this, next);
    };
  });
  await page.mouse.click(5, 5);
  // From the camera at 50, 40, they are 5 m and 20 m away, and both 0.6 of that to one side.
  await until(() => page.evaluate(() => [...(window.heard ?? [])].sort().join() === "0.1 -0.6,0.4 0.6"));
});

test("an avatar uses a thing, and the studio shows the chain beside those that were rejected", async (t) => {
  const { address } = await start(t, {
    "piece.lua": `room { size = { 4, 4 } } populate { "walker", at = { 2, 2 } } populate { "tap", at = { 2.8, 2 } }
      effect "drip" { on = "tap", after = "use", becomes = "damp" } effect "gush" { on = "tap", becomes = "wet" }
      hazard "smear" { primary = "damp", accessory = "wet", level = 0.1 } hazard "flood" { primary = "wet" }`,
    "walker.lua": "thing { reach = 1 }",
    "tap.lua": "thing {} feelings { damp = 0, wet = 0 }",
  });
  const player = await visit(t, browser, `${address}/view.html?avatar=walker`, SMALL);
  await until(async () => (await walker(player)).length);
  // On a busy machine, a key that is pressed just after a page has loaded does not always reach it.
  await player.evaluate(() => addEventListener("keydown", () => (window.hasKey = true)));
  await until(() => player.keyboard.press("e").then(() => player.evaluate(() => window.hasKey)));
  const page = await visit(t, browser, address);
  await page.getByRole("tab", { name: "Watch" }).click();
  await page.getByText("use tap: chain").waitFor();
  await page.locator(".meter", { hasText: /^gush \(tap\)1\.03/ }).waitFor();
  await page.locator(".meter", { hasText: /^drip \(tap\)0\.03/ }).waitFor();
});
