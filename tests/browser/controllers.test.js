// A MIDI controller in the studio, played by web-midi-test, and a control surface on OSCQuery's WebSocket.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { buildSync } from "esbuild";
import WebSocket from "ws";
import { FISH, ROOM, open } from "./studio-support.js";
import { connect, start, until } from "./support.js";

const DEVICES = buildSync({
  stdin: {
    resolveDir: import.meta.dirname,
    contents: `import * as WMT from "web-midi-test";
      navigator.requestMIDIAccess = WMT.requestMIDIAccess;
      const [box, synth] = [new WMT.MidiSrc("box"), new WMT.MidiDst("synth")];
      box.connect(), synth.connect();
      Object.assign(window, { box, played: [] });
      synth.receive = (bytes) => played.push([...bytes]);`,
  },
  bundle: true,
  write: false,
  external: ["perf_hooks", "jzz"],
}).outputFiles[0].text;

test("a controller is bound by touch, picks its knob up without a jump, and plays presets and cues", async (t) => {
  const room = `${ROOM}preset "far" { ["fish/senses/range"] = 4.5 }\nmidi { note = 60, channel = 2, cue = "plop" }\n`;
  const fish = `${FISH}on { message { "poke", run = function(_, _, force) emit("plop", force) end } }\n`;
  const { page, press, tab, read, knob } = await open(t, { room, fish });
  await page.evaluate(DEVICES);
  const play = (...bytes) => page.evaluate((bytes) => window.box.emit(bytes), bytes);
  const bind = async (control, name, ...bytes) => {
    await press("Bind");
    await control.click();
    await page.getByText(`Now move a control for ${name}`).waitFor();
    await play(...bytes);
    await page.getByLabel(`Unbind ${name}`).waitFor();
  };
  await tab("Knobs");
  await page.getByText("MIDI", { exact: true }).click();
  await page.locator("summary", { hasText: "Messages" }).click();
  await press("Switch on");
  await page.getByText("Listening to box").waitFor();
  await bind(page.getByRole("slider", { name: "fish/senses/range" }), "fish/senses/range", 0xb0, 21, 127);
  assert.equal(
    read("piece.lua"),
    `${room}midi { cc = 21, channel = 1, knob = "fish/senses/range", range = { 0, 5 } }\n`,
  );
  await bind(page.getByRole("button", { name: "far", exact: true }), "far", 0x90, 36, 100);
  await bind(page.getByRole("button", { name: "poke", exact: true }), "poke", 0x90, 37, 100);

  for (const position of [127, 100, 70]) await play(0xb0, 21, position);
  // The cue comes after any tuning that those would have made.
  await play(0x90, 37, 64);
  await until(async () => `${await page.evaluate(() => window.played)}` === "145,60,64,129,60,0");
  assert.equal(await knob("fish/senses/range"), 1.5);
  for (const position of [30, 0, 127]) await play(0xb0, 21, position);
  await until(async () => (await knob("fish/senses/range")) === 5);
  await play(0x90, 36, 100);
  await until(async () => (await knob("fish/senses/range")) === 4.5);
  await press("Unbind far");
  await until(() => !read("piece.lua").includes("note = 36"));
});

test("OSCQuery's WebSocket tells a listener of each change, and of a save", async (t) => {
  const { log, address, save } = await start(t, { "fish.lua": FISH }, ["--osc", "127.0.0.1:0", "--oscquery", "0"]);
  const host = `127.0.0.1:${log.match(/OSCQuery is on port (\d+)/)[1]}`;
  assert.equal((await (await fetch(`http://${host}/?HOST_INFO`)).json()).EXTENSIONS.LISTEN, true);
  const [studio, socket, heard, path] = [
    await connect(t, address),
    new WebSocket(`ws://${host}`),
    [],
    "/bestiary/tune/fish/senses/range",
  ];
  t.after(() => socket.close());
  socket.on("message", (data, isBinary) =>
    heard.push(
      isBinary
        ? [`${data.subarray(0, -4)}`.replaceAll("\0", ""), data.readFloatBE(data.length - 4)]
        : JSON.parse(data).COMMAND,
    ),
  );
  await once(socket, "open");
  // The answer to a ping shows that all before it has been read.
  const command = (COMMAND) => (
    socket.send(JSON.stringify({ COMMAND, DATA: path })),
    socket.ping(),
    once(socket, "pong")
  );
  await command("LISTEN");
  await studio.ask({ type: "tune", name: "fish/body/max_speed", value: 2 });
  await studio.ask({ type: "tune", name: "fish/senses/range", value: 2.5 });
  await until(() => heard.length);
  await command("IGNORE");
  save("fish.lua", FISH.replace("range = 1.5", "range = 3"));
  await until(() => heard.length > 1);
  await command("IGNORE");
  assert.deepEqual(heard, [[`${path},f`, 2.5], "PATH_CHANGED"]);
});
