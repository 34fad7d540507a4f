// The three.js example, against the real program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { launch, run } from "./support.js";

test("the three.js example draws the stream", async (t) => {
  const { log } = await run(t, ["starter", "--no-studio", "--websocket", "0", "--made-up-visitors", "2"]);
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    response.setHeader("content-type", path.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(path.endsWith(".ico") ? "" : readFileSync(`.${path}`));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  await page.goto(
    `http://127.0.0.1:${server.address().port}/examples/three/index.html?port=${log.match(/ws:.*:(\d+)/)[1]}`,
  );
  await page.getByText(/^120 creatures, [12] circles$/).waitFor();
  const clip = { x: 0, y: 50, width: 800, height: 450 };
  assert.notDeepEqual(await page.screenshot({ clip, path: process.env.SHOT }), await page.screenshot({ clip }));
});
