// What the studio refuses, and what it writes, asked for as a page would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { connect, launch, start, until, visit } from "./support.js";

const PIECE = { "piece.lua": 'populate { "fish" }\n', "fish.lua": "body { radius = 0.2 }\n" };

test("with a token set, a link is needed, and the view-only link changes nothing", async (t) => {
  const { log, read } = await start(t, PIECE, [], { BESTIARY_TOKEN: "a-token-for-this-test" });
  const [edit, view] = log.match(/http:\S+/g);
  assert.match(log, /[█▀▄]{7}/);
  const statuses = ["/", "/main.js", "/live", "/?token=wrong"].map(
    async (path) => (await fetch(new URL(path, edit))).status,
  );
  assert.deepEqual(await Promise.all(statuses), [403, 403, 403, 403]);

  const watcher = await connect(t, view);
  const changes = [
    { type: "tune", name: "fish/body/radius", value: 1 },
    { type: "hold", finger: 1, x: 1, y: 1 },
    { type: "pace", pace: 0 },
    { type: "file", task: "open", path: "fish.lua" },
    { type: "file", task: "save", path: "fish.lua", text: "", base: PIECE["fish.lua"] },
  ];
  for (const change of changes) assert.equal((await watcher.ask(change)).error, "this link is only for watching");
  assert.equal(read("fish.lua"), PIECE["fish.lua"]);
  assert.equal((await (await connect(t, edit)).ask(changes[3])).result, PIECE["fish.lua"]);

  const browser = await launch();
  const page = await visit(t, browser, view);
  t.after(() => browser.close());
  await page.getByText("watching").waitFor();
  await page.getByText("1 creature").waitFor();
  assert.deepEqual(await page.getByRole("tab").allTextContents(), ["Species", "Why", "Watch"]);
});

test("only the piece's own Lua files are read and written", async (t) => {
  const { address, folder, save, read } = await start(t, PIECE);
  const outside = mkdtempSync(join(tmpdir(), "outside-"));
  t.after(() => rmSync(outside, { recursive: true }));
  writeFileSync(join(outside, "other.lua"), "theirs");
  save("notes.txt", "theirs");
  const links = {
    out: outside,
    "linked.lua": join(outside, "other.lua"),
    "dangling.lua": join(outside, "new.lua"),
    "notes.lua": "notes.txt",
    "alias.lua": "fish.lua",
  };
  Object.entries(links).forEach(([name, target]) => symlinkSync(target, join(folder, name)));
  const { ask } = await connect(t, address);
  for (const path of [
    `../${outside.split("/").pop()}/other.lua`,
    join(outside, "other.lua"),
    "out/other.lua",
    "out/new.lua",
    "linked.lua",
    "dangling.lua",
    "notes.txt",
    "notes.lua",
    ".git/x.lua",
    "a/../../x.lua",
  ]) {
    const tasks = [
      { task: "open" },
      { task: "save", text: "mine", base: "theirs" },
      { task: "save", text: "mine", base: null },
    ];
    for (const task of tasks) assert.ok((await ask({ type: "file", path, ...task })).error, `${task.task} ${path}`);
  }
  assert.deepEqual(
    [readFileSync(join(outside, "other.lua"), "utf8"), read("notes.txt"), existsSync(join(outside, "new.lua"))],
    ["theirs", "theirs", false],
  );
  assert.equal(
    (await ask({ type: "file", task: "save", path: "alias.lua", text: "-- mine", base: PIECE["fish.lua"] })).error,
    null,
  );
  assert.deepEqual([read("fish.lua"), lstatSync(join(folder, "alias.lua")).isSymbolicLink()], ["-- mine", true]);
});

test("keeping writes a number where it comes from, or says why it cannot", async (t) => {
  const fish = `local RANGE = 2 -- café\nsenses { range = RANGE, fov = 90 * 2 }\nstate "a" { drift = {}, steer = { flee { "visitor" }, align {}, seek { { -1, 2 } } } }\n`;
  for (const encode of [
    (text) => Buffer.from(text, "latin1"),
    (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  ]) {
    const { address, read } = await start(t, { ...PIECE, "fish.lua": encode(fish) });
    const { ask } = await connect(t, address);
    const keep = async (values) => (await ask({ type: "file", task: "keep", values })).error;
    assert.match(await keep({ "fish/senses/fov": 10 }), /worked out/);
    assert.match(await keep({ "fish/senses/range": -5 }), /nothing is written, because then .* at least 0/);
    assert.equal(
      await keep({
        "fish/senses/range": 0.3,
        "fish/a/flee/weight": 4,
        "fish/a/align/weight": 2,
        "fish/a/seek/x": -7.5,
        "fish/body/max_speed": 3,
      }),
      null,
    );
    const kept = `${fish.replace("= 2 ", "= 0.3 ").replace('"visitor"', '"visitor", weight = 4').replace("align {}", "align { weight = 2 }").replace("-1", "-7.5")}body { max_speed = 3 }\n`;
    assert.deepEqual(read("fish.lua", null), encode(kept));
  }
});

test("a page that pauses and closes leaves the show running, and its recording replays", async (t) => {
  const fish =
    'state "a" { steer = { separate {}, wander {}, face { { 0, 0 } } } } state "b" { steer = { cohere {} } }';
  const piece =
    'populate { "fish", count = 40 } preset "slow" { ["fish/body/max_speed"] = 0.2 } show { record = "night.rec", report = "live.json" }';
  const { address, folder, show, read } = await start(t, { "piece.lua": piece, "fish.lua": fish });
  const [first, second] = [await connect(t, address), await connect(t, address)];
  for (const request of [
    { type: "preset", name: "slow", seconds: 1 },
    { type: "force", id: 3, state: "b" },
    { type: "pace", pace: 0 },
  ])
    await first.ask(request);
  await until(() => second.latest.figures?.pace === 0);
  await first.ask({ type: "pick", id: 5 });
  await until(() => first.latest.inspection?.inspection.pulls?.length === 3);
  const { tick } = second.latest.figures;
  first.socket.close();
  await until(() => second.latest.figures.tick > tick + 30);
  show.kill();
  await once(show, "exit");
  execFileSync(process.env.BESTIARY ?? "target/debug/bestiary", [
    "replay",
    join(folder, "night.rec"),
    "--report",
    join(folder, "again.json"),
  ]);
  assert.equal(JSON.parse(read("again.json")).hash, JSON.parse(read("live.json")).hash);
});

test("keeping numbers of two files writes both or neither", async (t) => {
  const files = { ...PIECE, "eel.lua": "body { radius = 0.4 }\n" };
  const { address, read, folder } = await start(t, files);
  const { ask } = await connect(t, address);
  const keep = () => ask({ type: "file", task: "keep", values: { "eel/body/radius": 0.5, "fish/body/radius": 0.3 } });
  chmodSync(join(folder, "fish.lua"), 0o444);
  assert.match((await keep()).error, /cannot write fish.lua: it is read-only/);
  assert.deepEqual([read("eel.lua"), read("fish.lua")], [files["eel.lua"], files["fish.lua"]]);
  chmodSync(join(folder, "fish.lua"), 0o644);
  assert.equal((await keep()).error, null);
  assert.deepEqual([read("eel.lua"), read("fish.lua")], ["body { radius = 0.5 }\n", "body { radius = 0.3 }\n"]);
});

test("the history holds only so many versions of the walls", async (t) => {
  const { address } = await start(t, { ...PIECE, "piece.lua": `room { size = { 9, 9 } } ${PIECE["piece.lua"]}` });
  const { ask, latest } = await connect(t, address);
  let width = 9;
  await until(async () => {
    await ask({ type: "tune", name: "piece/room/size/width", value: (width += 0.01) });
    return latest.figures?.since > 0;
  });
  // Without that limit, the first moment would stay for three minutes.
  assert.ok(latest.figures.tick < 1800);
});
