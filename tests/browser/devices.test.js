// Lidars and cameras in the studio's Set-up, from files that the tests make.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { colorAt, launch, start, until, untilColor, visit } from "./support.js";

const ROOM = "room { size = { 10, 10 } }\n";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Somebody walks round the middle of the room. */
function scans([x, y], facing) {
  const scan = (time) => {
    const legs = [2.4, 2.6].map((radius) => [5 + radius * Math.cos(time / 2) - x, 5 + radius * Math.sin(time / 2) - y]);
    const ranges = Array.from({ length: 720 }, (_, beam) => {
      const [c, s] = [Math.cos, Math.sin].map((part) => part(((facing + beam / 2) * Math.PI) / 180));
      const hits = legs.filter(([u, v]) => u * c + v * s > 0 && Math.abs(u * s - v * c) < 0.06);
      const walls = [Math.abs(((c > 0 ? 10 : 0) - x) / c), Math.abs(((s > 0 ? 10 : 0) - y) / s)];
      return Math.round(Math.min(...walls, ...hits.map(([u, v]) => u * c + v * s - 0.045)) * 1000);
    });
    return `${time} ${ranges.join(" ")}`;
  };
  return [`angles 0 ${Math.PI / 360} 720`, ...Array.from({ length: 600 }, (_, step) => scan(step / 10))].join("\n");
}

/** Its top half is white and the rest black. */
const VIDEO = Buffer.concat([
  Buffer.from("YUV4MPEG2 W64 H48 F1:1 Ip A1:1 Cmono\n"),
  ...Array(120)
    .fill([Buffer.from("FRAME\n"), Buffer.alloc(1536, 255), Buffer.alloc(1536, 0)])
    .flat(),
]);

async function setUp(t, trackers, files) {
  const show = await start(t, { "piece.lua": ROOM + trackers, ...files }, ["--visitors-loop"]);
  const page = await visit(t, browser, show.address);
  await page.getByRole("tab", { name: "Set-up" }).click();
  const box = await page.locator("#room").boundingBox();
  const scale = Math.min(box.width - 36, box.height - 112) / 10;
  const spot = (x, y) => [box.x + box.width / 2 + (x - 5) * scale, box.y + box.height / 2 - (y - 5) * scale];
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const numbers = (name) =>
    show
      .read("piece.lua")
      .split(`"${name}"`)[1]
      .split("tracker")[0]
      .match(/-?\d+(\.\d+)?/g)
      ?.map(Number) ?? [];
  const isNear = (name, wanted, tolerance) =>
    wanted.every((value, index) => Math.abs(numbers(name)[index] - value) <= tolerance[index % tolerance.length]);
  return { ...show, page, spot, press, isNear };
}

test("a lidar is dragged and turned until its walls fit", async (t) => {
  const { page, spot, isNear } = await setUp(t, 'tracker "west" { lidar = "a.scans", at = { 5, 5 } }', {
    "a.scans": scans([1, 4], 90),
  });
  await page.getByText("a.scans, with 1 visitor").waitFor();
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  };
  await drag(spot(5, 5), spot(1, 4));
  await until(() => isNear("west", [1, 4, 0], [0.03]));
  await drag([spot(1, 4)[0] + 64, spot(1, 4)[1]], spot(1, 9));
  await until(() => isNear("west", [1, 4, 90], [0.03, 0.03, 0.5]));
  // The beam that points at the nearest wall ends on it, and its dot may cover only part of a pixel.
  await untilColor(page, spot(0, 4), [90, 209, 255], 70);
  await page.getByLabel("west's facing").fill("45");
  await page.keyboard.press("Enter");
  await until(() => isNear("west", [1, 4, 45], [0.03]));
});

test("a second lidar is aligned from a walk", async (t) => {
  const trackers = 'tracker "west" { lidar = "a.scans", at = { 1, 4 } }\ntracker "east" { lidar = "b.scans" }';
  const { page, press, isNear } = await setUp(t, trackers, {
    "a.scans": scans([1, 4], 0),
    "b.scans": scans([9, 7], -130),
  });
  await press("Align by walking");
  await page.getByText(/east fits to \d cm/).waitFor();
  await page.waitForTimeout(4000);
  await press("Save alignment");
  await until(() => isNear("east", [9, 7, -130], [0.2, 0.2, 2]));
  await page.getByText("1 visitor · 0 creatures").waitFor();
});

test("a camera is calibrated by tapping marks, and its picture then lies on the plan", async (t) => {
  const { page, spot, press, isNear } = await setUp(t, 'tracker "north" { camera = "a.video" }', { "a.video": VIDEO });
  const isLit = async (...at) => (await colorAt(page, { x: spot(...at)[0], y: spot(...at)[1] }))[0] > 100;
  await until(async () => (await isLit(3.5, 6.5)) && !(await isLit(6.5, 3.5)));
  await press("Set marks");
  const picture = await page.getByLabel("The camera's picture").boundingBox();
  // The top of the picture is the room's east.
  const marks = [
    [0.2, 0.2, 8, 8],
    [0.8, 0.2, 8, 2],
    [0.8, 0.8, 2, 2],
    [0.2, 0.8, 2, 8],
  ];
  for (const [u, v, x, y] of marks) {
    await page.mouse.click(picture.x + u * picture.width, picture.y + v * picture.height);
    await page.mouse.click(...spot(x, y));
  }
  await press("Save marks");
  await until(() => isNear("north", marks.flat(), [0.03]));
  await until(async () => !(await isLit(3.5, 6.5)) && (await isLit(6.5, 3.5)));
});

test("the link for watching gets no picture and no points", async (t) => {
  const files = { "piece.lua": `${ROOM}tracker "north" { camera = "a.video" }`, "a.video": VIDEO };
  const { log } = await start(t, files, [], { BESTIARY_TOKEN: "a-token-for-this-test" });
  const [edit, watch] = log.match(/http:\S+token=\S+/g);
  const status = async (link, path) => (await fetch(link.replace("/?", `/${path}?`))).status;
  assert.equal(await status(edit, "devices"), 200);
  await until(async () => (await status(edit, "devices/picture/0")) === 200);
  for (const path of ["devices", "devices/picture/0", "devices/alignment/0"])
    assert.equal(await status(watch, path), 403);
});
