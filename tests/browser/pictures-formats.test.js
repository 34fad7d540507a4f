// Each format as artists save it, on the screen, against the browser's own decoding of the same file.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { launch, project, until } from "./support.js";

const ARTWORK = "../shared/data/artwork";
const PATHS = readdirSync(ARTWORK, { recursive: true }).filter((path) => /^(?!drawings).*\.\w+$/.test(path));
const FILES = Object.fromEntries(PATHS.map((path) => [basename(path), readFileSync(`${ARTWORK}/${path}`)]));

/** The share of the screen that may differ. A neighbouring frame of an animation differs by more. */
const TOLERANCE = 0.002;

function packed(name) {
  const { frame, rotated, spriteSourceSize, sourceSize } = JSON.parse(FILES["texture.json"]).frames.find(
    ({ filename }) => filename === name,
  );
  const [crop, at] = [Object.values(frame), [spriteSourceSize.x, spriteSourceSize.y]];
  return { file: "texture.png", crop, rotated, at, size: [sourceSize.w, sourceSize.h] };
}

const deliveryman = (index) => {
  const { frame } = Object.values(JSON.parse(FILES["16x16Deliveryman.json"]).frames)[index];
  return { file: "16x16Deliveryman.png", crop: Object.values(frame), isPixelArt: true };
};

const still = (file) => [`image = "${file}"`, { file }];

/** A look, and the frames that it must come to show. */
const CASES = {
  PNG: still("fishPink.png"),
  "JPEG with an EXIF turn": still("Portrait_6.jpg"),
  "lossy WebP": still("yellow_rose.lossy-with-alpha.webp"),
  "lossless WebP": still("gopher-doc.with-alpha.lossless.webp"),
  SVG: still("ferris_panics.svg"),
  GIF: ['image = "anim.gif"', { file: "anim.gif", index: 2 }, { file: "anim.gif", index: 7 }],
  "numbered frames": ['image = "robot_walk#.png"', { file: "robot_walk0.png" }, { file: "robot_walk5.png" }],
  grid: [
    'image = "fly_sheet.png", grid = { 3, 1 }',
    ...[0, 140].map((x) => ({ file: "fly_sheet.png", crop: [x, 0, 70, 35] })),
  ],
  cell: [
    'image = "player_sheet.png", cell = { 72, 97 }, frames = { 5, 6 }',
    ...[72, 144].map((x) => ({ file: "player_sheet.png", crop: [x, 97, 72, 97] })),
  ],
  "Aseprite tag": ['image = "16x16Deliveryman.json", tag = "walk"', deliveryman(3), deliveryman(5)],
  "TexturePacker, trimmed": ['image = "texture.json", tag = "walk"', packed("walk0001.png"), packed("walk0006.png")],
  "TexturePacker, rotated": ['image = "texture.json", tag = "slime_normal"', packed("slime_normal.png")],
};

/** In the browser: draws what a screen of 200 pixels should show, with the picture's longer side over 160. */
async function drawExpected({ file, base64, index, crop, rotated, at = [0, 0], size, isPixelArt }) {
  const type = `image/${file.split(".").at(-1).replace("svg", "svg+xml")}`;
  let image = Object.assign(new Image(), { src: `data:${type};base64,${base64}` });
  await image.decode();
  const [x, y, width, height] = crop ?? [0, 0, image.naturalWidth, image.naturalHeight];
  const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  if (index) ({ image } = await new ImageDecoder({ type, data }).decode({ frameIndex: index }));

  const frame = new OffscreenCanvas(...(size ?? [width, height]));
  const cutter = frame.getContext("2d");
  cutter.translate(...at);
  if (rotated) cutter.transform(0, -1, 1, 0, 0, height);
  const stored = rotated ? [height, width] : [width, height];
  cutter.drawImage(image, x, y, ...stored, 0, 0, ...stored);

  const pen = new OffscreenCanvas(200, 200).getContext("2d");
  const [across, down] = [frame.width, frame.height].map((side) => (side * 160) / Math.max(frame.width, frame.height));
  pen.fillStyle = "#4080c0";
  pen.fillRect(0, 0, 200, 200);
  Object.assign(pen, { imageSmoothingEnabled: !isPixelArt, imageSmoothingQuality: "medium" });
  pen.drawImage(frame, 100 - across / 2, 100 - down / 2, across, down);
  return pen.getImageData(0, 0, 200, 200).data;
}

/** In the browser: the share of a screenshot that is unlike each of `window.expected`. */
async function differences(base64) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
  await image.decode();
  const pen = new OffscreenCanvas(200, 200).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, 200, 200);
  return window.expected.map((expected) => {
    let unlike = 0;
    for (let at = 0; at < data.length; at += 4)
      unlike += [0, 1, 2].some((channel) => Math.abs(data[at + channel] - expected[at + channel]) > 48);
    return unlike / 200 ** 2;
  });
}

test("each format looks on the screen as the browser itself decodes it", async (t) => {
  const browser = await launch();
  const piece = 'backdrop "sky" { color = "#4080c0" } populate { "thing", at = { 2, 2 } }';
  const { address, page, save } = await project(t, browser, piece, { ...FILES, "thing.lua": "body {}" });
  t.after(() => browser.close());
  // `ImageDecoder` needs a secure context, which a blank page is not.
  const oracle = await browser.newPage({ bypassCSP: true });
  await oracle.goto(`${address}/style/projector.css`);

  for (const [name, [look, ...frames]] of Object.entries(CASES)) {
    await t.test(name, async () => {
      save("thing.lua", `body { radius = 0.8 } look { ${look}, size = 2, fade = 0 }`);
      await oracle.evaluate(() => (window.expected = []));
      for (const frame of frames) {
        const argument = JSON.stringify({ ...frame, base64: FILES[frame.file].toString("base64") });
        await oracle.evaluate(`(${drawExpected})(${argument}).then((pixels) => void expected.push(pixels))`);
      }
      let least = frames.map(() => 1);
      await until(async () => {
        const shares = await oracle.evaluate(differences, (await page.screenshot()).toString("base64"));
        least = least.map((share, index) => Math.min(share, shares[index]));
        return least.every((share) => share < TOLERANCE);
      }).catch(() => assert.fail(`the nearest that the screen came: ${least}`));
      if (process.env.DEBUG_SHARES) console.log(name, least);
    });
  }
});
