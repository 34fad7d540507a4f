// What pictures cost a projector's page: its script's time for a frame, and its memory as drawings come and go.
// BESTIARY=target/release/bestiary node benches/pages/pictures.js [time | memory]

import { readFileSync } from "node:fs";
import { launch, start, until } from "../../tests/browser/support.js";

const [CREATURES, KINDS, DRAWINGS] = [5000, 200, 2000];
const [ROUNDS, WARM_UP_FRAMES, FRAMES] = [2, 25, 35];

/** Small, so that a software renderer leaves the script some of the processor. */
const VIEWPORT = { width: 320, height: 200 };

/** In the browser: times each animation frame that has a new frame of the piece to go through, and counts GL's work. */
function instrument() {
  const [probe, gl] = [
    (window.probe = { frames: [], draws: 0, pages: 0, uploads: 0 }),
    WebGL2RenderingContext.prototype,
  ];
  const watch = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...values) {
      note(...values);
      return original.apply(this, values);
    };
  };
  for (const name of ["drawArrays", "drawArraysInstanced"]) watch(gl, name, () => probe.draws++);
  watch(gl, "texStorage3D", (...values) => (probe.pages = values[5]));
  watch(gl, "texSubImage3D", (_, level) => (probe.uploads += level === 0));
  let isFresh = false;
  watch(WebSocket.prototype, "send", (text) => (isFresh ||= text.includes("seen")));
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request(() => {
      const [began, draws] = [performance.now(), probe.draws];
      callback();
      if (isFresh && probe.isTiming) probe.frames.push([performance.now() - began, probe.draws - draws]);
      isFresh = false;
    });
}

/** Runs a piece with a projector's page on it, for as long as `measure` takes. */
async function withShow(browser, files, measure) {
  const cleanUps = [];
  try {
    const { address } = await start({ after: (cleanUp) => cleanUps.unshift(cleanUp) }, files);
    const page = await browser.newPage({ viewport: VIEWPORT });
    cleanUps.unshift(() => page.close());
    await page.addInitScript(instrument);
    await page.goto(`${address}/projector.html`);
    return await measure(page, address);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function timeFrames(browser) {
  const fish = (kind) => `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="64">
<path d="M0 8l32 24L0 56zM24 32q50-50 104 0q-54 50-104 0" fill="#${(0x404040 + kind * 62851).toString(16)}"/></svg>`;
  const art = Object.fromEntries(Array.from({ length: KINDS }, (_, kind) => [`fish${kind}.svg`, fish(kind)]));
  const list = Object.keys(art).map((name) => `"${name}"`);
  const looks = { fish: 'shape = "fish"', pictures: `image = { ${list} }, bend = "swim"` };
  const frames = { fish: [], pictures: [] };
  // They take turns, so that both meet the same load on the machine.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, look] of Object.entries(looks)) {
      const files = {
        ...art,
        "piece.lua": `room { size = { 32, 20 } } populate { "fish", count = ${CREATURES} }`,
        "fish.lua": `body { radius = 0.15 } look { ${look} } state "swim" { steer = { wander {} } }`,
      };
      await withShow(browser, files, async (page) => {
        const wait = (holds, value) => page.waitForFunction(holds, value, { polling: 500, timeout: 200_000 });
        await wait((kinds) => window.probe.uploads >= kinds, name === "fish" ? 0 : KINDS);
        await page.evaluate(() => (window.probe.isTiming = true));
        await wait((count) => window.probe.frames.length >= count, WARM_UP_FRAMES + FRAMES);
        frames[name].push(...(await page.evaluate(() => window.probe.frames)).slice(WARM_UP_FRAMES));
      });
    }
  }
  const times = (name) => frames[name].map(([milliseconds]) => milliseconds);
  const row = (name) => ({
    "median ms": +median(times(name)).toFixed(2),
    "mean ms": +mean(times(name)).toFixed(2),
    "median / fish": +(median(times(name)) / median(times("fish"))).toFixed(2),
    "draw calls": Math.max(...frames[name].map(([, draws]) => draws)),
  });
  console.table({
    [`${CREATURES} built-in fish`]: row("fish"),
    [`${CREATURES} pictures of ${KINDS} kinds`]: row("pictures"),
  });
}

/** In the browser: a PNG with transparency, which no other number gives. */
async function drawing(number) {
  const pen = new OffscreenCanvas(160, 120).getContext("2d");
  pen.fillStyle = `rgb(${number % 200} ${Math.floor(number / 200) * 20} 160)`;
  pen.ellipse(80, 60, 70, 30 + (number % 20), 0, 0, 7);
  pen.fill();
  return btoa(String.fromCharCode(...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())));
}

/** Of all the browser's processes of one type, in MiB. Linux only. */
async function resident(browser, type) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const kibibytes = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);
  return Math.round(
    processInfo.filter((own) => own.type === type).reduce((sum, own) => sum + kibibytes(own), 0) / 1024,
  );
}

async function watchMemory(browser) {
  const painter = await browser.newPage();
  const bodies = [];
  for (let number = 0; number < DRAWINGS; number++)
    bodies.push(Buffer.from(await painter.evaluate(drawing, number), "base64"));
  await painter.close();
  const files = {
    "piece.lua": 'room { size = { 8, 5 } } drawings { most = 50, per_minute = 10000 } populate { "host" }',
    "host.lua": 'on { message { "drawing", run = function(me, _, d) spawn("guest", { drawing = d }) end } }',
    "guest.lua": 'body { radius = 1 } look { bend = "swim", size = 0.5 } state "swim" { steer = { wander {} } }',
  };
  await withShow(browser, files, async (page, address) => {
    const [session, rows] = [await page.context().newCDPSession(page), {}];
    for (const [index, body] of bodies.entries()) {
      const response = await fetch(`${address}/drawings`, { method: "POST", body, headers: { origin: address } });
      if (!response.ok) throw new Error(`drawing ${index}: ${response.status} ${await response.text()}`);
      await response.arrayBuffer();
      // The page must show each before it goes.
      if (index % 20 === 19) await until(() => page.evaluate((count) => window.probe.uploads > count, index));
      if ((index + 1) % 250) continue;
      await session.send("HeapProfiler.collectGarbage");
      const { pages, uploads } = await page.evaluate(() => window.probe);
      rows[`${index + 1} drawings`] = {
        shown: uploads,
        "page MiB": await resident(browser, "renderer"),
        "GPU process MiB": await resident(browser, "GPU"),
        "JS heap MiB": +((await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20).toFixed(2),
        "atlas pages": pages,
      };
    }
    console.table(rows);
  });
}

for (const [name, measure] of Object.entries({ time: timeFrames, memory: watchMemory })) {
  if (process.argv[2] && process.argv[2] !== name) continue;
  const browser = await launch();
  await measure(browser).finally(() => browser.close());
}
