// Projectors, trackers and lights are set up without typing.

import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { test } from "node:test";
import { ROOM, browser, open, spot } from "./studio-support.js";
import { until, untilColor, visit } from "./support.js";

test("a projector is added, and its corners are dragged to a pixel over a test grid", async (t) => {
  const { page, press, tab, answer, read, address } = await open(t);
  await tab("Set-up");
  await press("Add a projector");
  await answer("west");
  const corner = page.getByLabel("the top left corner");
  await corner.waitFor();
  const screen = await visit(t, browser, `${address}/projector.html?name=west`, {
    viewport: { width: 400, height: 200 },
  });
  await screen.locator("#grid").getByText("west").waitFor();
  await page.getByText("west shows a grid").waitFor();
  await corner.hover();
  await page.mouse.down();
  const box = await page.locator(".pad rect").boundingBox();
  await page.mouse.move(box.x + box.width * 0.1, box.y + box.height * 0.2, { steps: 3 });
  await page.mouse.up();
  const written = () =>
    read("piece.lua")
      .match(/corners = \{\s*\{ ([\d.]+), ([\d.]+) \}/)
      .slice(1)
      .map((share, axis) => share * [400, 200][axis]);
  await until(() => Math.abs(written()[0] - 40) < 2 && Math.abs(written()[1] - 40) < 2);
  const [x, y] = written();
  await press("One pixel right");
  await until(() => Math.abs(written()[0] - x - 1) < 0.01 && written()[1] === y);
  await page.getByLabel("the right soft edge").press("Shift+ArrowLeft");
  await until(() => /soft = \{ 0, 0\.0\d+, 0, 0 \}/.test(read("piece.lua")));
  await page.close();
  await screen.locator("#grid svg").waitFor({ state: "detached" });
});

/** A TUIO 1.1 bundle with one cursor. */
function tuio(frame, x, y) {
  const text = (words) => Buffer.from(words.padEnd((words.length & ~3) + 4, "\0"));
  const number = (write, value) => {
    const bytes = Buffer.alloc(4);
    bytes[write](value);
    return bytes;
  };
  const message = (word, whole, ...reals) => {
    const parts = [
      text("/tuio/2Dcur"),
      text(`,si${"f".repeat(reals.length)}`),
      text(word),
      number("writeInt32BE", whole),
    ];
    const body = Buffer.concat([...parts, ...reals.map((real) => number("writeFloatBE", real))]);
    return [number("writeInt32BE", body.length), body];
  };
  return Buffer.concat([
    text("#bundle"),
    Buffer.from([0, 0, 0, 0, 0, 0, 0, 1]),
    ...message("alive", 1),
    ...message("set", 1, x, y, 0, 0, 0),
    ...message("fseq", frame),
  ]);
}

test("a noisy tracker is calibrated, with a double tap, a skip, and one mark that is out and redone", async (t) => {
  const { page, press, tab, read, log } = await open(t, { flags: ["--osc", "127.0.0.1:0"] });
  const [socket, port] = [createSocket("udp4"), Number(log.match(/control on .*:(\d+)/)[1])];
  let [frame, place] = [0, [2, 2]];
  // It looks at the room sideways, and jitters by some centimetres.
  const said = () =>
    [0.1 + place[1] * 0.07, 0.15 + place[0] * 0.06].map((share, axis) => share + Math.sin(frame * (2 + axis)) * 0.002);
  const sending = setInterval(() => socket.send(tuio(++frame, ...said()), port, "127.0.0.1"), 30);
  t.after(() => (clearInterval(sending), socket.close()));
  const standOn = async (mark, offset = 0) => {
    await page.getByText(`on mark ${mark}.`).waitFor();
    place = await Promise.all(
      ["x", "y"].map(async (axis) => Number(await page.getByLabel(`The mark's ${axis}`).inputValue())),
    );
    place[1] += offset;
    const seen = () =>
      page.evaluate(async () => (await import("./connection.js")).connection.figures.trackers[0].people[0]?.[1]);
    await until(async () => (await seen())?.every((share, axis) => Math.abs(share - said()[axis]) < 0.01));
    await press("I am standing on it");
  };
  await tab("Set-up");
  await press("Calibrate");
  await standOn(1);
  await page.getByText("on mark 2.").waitFor();
  await press("I am standing on it");
  await page.getByText("still sees you on mark 1").waitFor();
  await tab("Watch");
  await tab("Set-up");
  await standOn(2);
  await standOn(3, -3);
  await standOn(4);
  await page.getByText("on mark 5.").waitFor();
  await press("Skip");
  await standOn(6);
  await page.getByText(/Mark 3 is [23]\.\d m out/).waitFor();
  await press("Redo mark 3");
  await standOn(3);
  await page.getByText(/They fit to within 0\.0\d m/).waitFor();
  await press("Save calibration");
  await page.getByText("and is calibrated on 5 points").waitFor();
  assert.match(read("piece.lua"), /calibrate = \{/);
});

test("the room shows the lamps, and one can be flashed", async (t) => {
  const node = createSocket("udp4").bind(0, "127.0.0.1");
  await once(node, "listening");
  t.after(() => node.close());
  let channels = [];
  node.on("message", (packet) => (channels = [...packet.subarray(18, 27)]));
  const room = `${ROOM}output "rig" { to = "127.0.0.1:${node.address().port}", format = "artnet" }
    lights "string" { output = "rig", line = { { 4, 3 }, { 8, 3 } }, count = 3, color = "#c86464" }`;
  const { page, tab, press } = await open(t, { room });
  await untilColor(page, Object.values(await spot(page, 6, 3)), [200, 100, 100]);
  await tab("Set-up");
  await page.getByLabel("Which lamp of string").fill("2");
  await press("Flash string");
  await until(() => `${channels}` === "0,0,0,255,255,255,0,0,0");
});
