// A drawing's way from a visitor's phone, past the attendant, to the projector.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { colorAt, launch, start, until, visit } from "./support.js";

const FILES = {
  "piece.lua": `room { size = { 10, 10 } } populate { "keeper" } drawings { approve = true }`,
  "keeper.lua": `backstage {} on { message { "drawing", run = function(_, _, drawing)
    spawn("guest", { drawing = drawing, at = { 5, 5 } }) end } }`,
  "guest.lua": `body { radius = 3 } look { turn = "never" }
    state "here" { run = function(me) me:label(me.drawing.name) end }`,
};

/** A photograph, in uneven light, of an outline with a red patch on its left. */
async function photograph(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(2400, 1800);
    const pen = canvas.getContext("2d");
    const light = (pen.fillStyle = pen.createLinearGradient(0, 0, 2400, 1800));
    ["#d8d0c0", "#908a7c"].forEach((color, stop) => light.addColorStop(stop, color));
    pen.fillRect(0, 0, 2400, 1800);
    pen.fillStyle = "#c01010";
    pen.fillRect(700, 750, 300, 300);
    pen.lineWidth = 16;
    pen.ellipse(1200, 900, 700, 450, 0, 0, 2 * Math.PI);
    pen.stroke();
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
  });
  return { name: "IMG_1.jpg", mimeType: "image/jpeg", buffer: Buffer.from(bytes) };
}

test("a drawing goes from a phone to the projector, once an attendant approves it", async (t) => {
  const { address, log } = await start(t, FILES, ["--phones", "0"]);
  const browser = await launch();
  const projector = await visit(t, browser, `${address}/projector.html`, { viewport: { width: 300, height: 300 } });
  const small = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
  const phone = await visit(t, browser, log.match(/sent from (\S+)/)[1], small);
  const studio = await visit(t, browser, address);
  t.after(() => browser.close());

  await phone.setInputFiles("#photo", await photograph(phone));
  await phone.getByLabel("Its name").fill("<i>Ada</i>");
  await phone.getByLabel("Faces left").tap();
  await phone.getByRole("button", { name: "Send it" }).tap();
  await phone.getByText("as soon as an attendant").waitFor();
  assert.ok(await phone.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const [patch, paper, corner] = [188, 120, 66].map((x, index) => ({ x, y: index === 2 ? 100 : 150 }));
  assert.deepEqual(await colorAt(projector, patch), [0, 0, 0]);

  await studio.getByRole("tab", { name: "Drawings" }).click();
  await studio.getByRole("button", { name: "Approve" }).click();
  await until(async () => Math.min(...(await colorAt(projector, paper))) > 235);
  const [red, green] = await colorAt(projector, patch);
  assert.ok(red > 200 && green < 60, `the patch, mirrored, is ${red} ${green}`);
  assert.deepEqual(await colorAt(projector, corner), [0, 0, 0]);
  await projector.getByText("<i>Ada</i>").waitFor();

  await studio.getByText("1 of at most 50").waitFor();
  await studio.getByRole("button", { name: "Remove" }).click();
  await until(async () => `${await colorAt(projector, paper)}` === "0,0,0");
});

test("a file that is dropped on the studio goes into the piece", async (t) => {
  const { address, folder } = await start(t, { "fish.lua": "" });
  const browser = await launch();
  const studio = await visit(t, browser, address);
  t.after(() => browser.close());
  await studio.getByText("live", { exact: true }).waitFor();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>`;
  const dataTransfer = await studio.evaluateHandle((svg) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([svg], "my fish.svg"));
    return transfer;
  }, svg);
  await studio.dispatchEvent("#room", "drop", { dataTransfer });
  await studio.getByText(`look { image = "art/my fish.svg" }`).waitFor();
  assert.equal(readFileSync(join(folder, "art/my fish.svg"), "utf8"), svg);
});

test("a link that is only for watching cannot send, see or remove drawings, or drop files", async (t) => {
  const { log } = await start(t, FILES, [], { BESTIARY_TOKEN: "a-token-for-this-test" });
  const link = new URL(log.match(/projectors: (\S+)/)[1]);
  for (const request of ["GET drawings", "POST drawings", "GET drawings/1", "DELETE drawings/1", "PUT files/a.png"]) {
    const [method, path] = request.split(" ");
    assert.equal((await fetch(`${link.origin}/${path}${link.search}`, { method })).status, 403, request);
  }
});
