// Chromium and the real program. BESTIARY names the binary, and CHROMIUM the browser.
// FIREFOX names a Firefox to use in its place, under `xvfb-run`.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
// A later Playwright sends commands that Firefox's long-term release does not have yet.
import { firefox } from "playwright-core-for-firefox";
import WebSocket from "ws";

export function launch() {
  if (process.env.FIREFOX)
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX,
      // Without a display it has no WebGL.
      headless: false,
      firefoxUserPrefs: { "webgl.force-enabled": true },
    });
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
}

/** `bestiary run`, until the test ends. It gives the log up to the end of the greeting. */
export async function run(t, flags, env = {}) {
  const binary = process.env.BESTIARY ?? "target/debug/bestiary";
  const show = spawn(binary, ["run", ...flags, "--seconds", "300"], {
    stdio: ["ignore", "ignore", "pipe"],
    env: { ...process.env, ...env },
  });
  t.after(() => show.kill());
  let log = "";
  while (!/Ctrl-C|copy to edit|^error/m.test(log)) log += await once(show.stderr, "data");
  return { show, log, address: log.match(/http:\S+/)?.[0] };
}

/** A piece in a folder of its own, running. */
export async function start(t, files, flags = [], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "studio-"));
  const save = (name, text) => writeFileSync(join(folder, name), text);
  Object.entries(files).forEach(([name, text]) => text === undefined || save(name, text));
  const read = (name, encoding = "utf8") => readFileSync(join(folder, name), encoding);
  const running = await run(t, [folder, "--studio", "0", ...flags], env);
  const ended = once(running.show, "exit");
  // A show that is ending still writes to its folder.
  t.after(async () => {
    running.show.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true, maxRetries: 10 });
  });
  return { folder, save, read, ...running };
}

/** A page that may throw nothing, and ask for nothing from elsewhere. */
export async function visit(t, browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 760 }, ...options });
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30000));
  const mishaps = [];
  // Firefox reports the socket that a reload cuts as an error of the page.
  page.on("pageerror", ({ message, stack }) => /was interrupted while/.test(message + stack) || mishaps.push(stack));
  page.on(
    "request",
    (request) =>
      new URL(request.url()).origin === new URL(address).origin ||
      request.url().startsWith("data:") ||
      mishaps.push(request.url()),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(mishaps, []);
  });
  await page.goto(address);
  return page;
}

/** Waits for something to come true. It is not timed: the limit only makes a failure end. */
export async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 400, `never came true: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** The red, green and blue that the screen shows at a point. */
export async function colorAt(page, { x, y }) {
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...shot],
  );
}

/** Waits until the screen shows about this colour at a point. */
export async function untilColor(page, [x, y], wanted, tolerance = 3) {
  let seen;
  const isNear = () => seen.every((level, channel) => Math.abs(level - wanted[channel]) <= tolerance);
  await until(async () => (seen = await colorAt(page, { x, y })) && isNear()).catch((error) =>
    assert.fail(`${x}, ${y} is ${seen} and not ${wanted}: ${error.message}`),
  );
}

/** A piece in a room of 4 by 4 m, and a projector's page on which a metre is 50 pixels. */
export async function project(t, browser, piece, files = {}, query = "") {
  const inRoom = (text) => `room { size = { 4, 4 } }\n${text}`;
  const show = await start(t, { "piece.lua": inRoom(piece), ...files });
  const page = await visit(t, browser, `${show.address}/projector.html${query}`, {
    viewport: { width: 200, height: 200 },
  });
  return { ...show, page, savePiece: (text) => show.save("piece.lua", inRoom(text)) };
}

/** An SVG of equal upright stripes. */
export const stripes = (colors, height = 64) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="${height}" viewBox="0 0 ${colors.length} 1" preserveAspectRatio="none">
${colors.map((color, x) => `<rect x="${x}" width="1" height="1" fill="${color}"/>`).join("")}</svg>`;

/** A connection that speaks as a page does. */
export async function connect(t, address) {
  const socket = new WebSocket(address.replace("http", "ws").replace(/(\/)?(\?.*)?$/, "/live$2"));
  t.after(() => socket.close());
  const [replies, latest] = [new Map(), {}];
  socket.onmessage = ({ data }) => {
    const message = typeof data === "string" ? JSON.parse(data) : {};
    latest[message.type] = message;
    replies.get(message.ask)?.(message);
  };
  await once(socket, "open");
  const ask = (request) =>
    new Promise((resolve) =>
      socket.send(JSON.stringify({ ...request, ask: replies.set(replies.size, resolve).size - 1 })),
    );
  return { ask, latest, socket };
}
