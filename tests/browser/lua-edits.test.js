// Seeded random edits, made as the diagram makes them, to every shipped species.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { renameState } from "../../src/web/pages/studio/lua/renames.js";
import { LuaSource } from "../../src/web/pages/studio/lua/source.js";
import { applyChanges, move, remove, set } from "../../src/web/pages/studio/lua/splices.js";
import { addState, copyState, removeState } from "../../src/web/pages/studio/lua/states.js";
import { connect, run } from "./support.js";

const EDITS_FOR_EACH = 4;

let seed = 7;
const pick = (all) => all[(seed = (seed * 48271) % 2147483647) % all.length];
const comments = (text) => text.match(/--.*/g) ?? [];

/** With whether it takes code away, and the comments inside that with it. */
function randomEdit(source, species) {
  const fresh = `${pick(["new", 'say "hi"', "end", "café 🐟", "a\\b"])} ${seed % 1000}`;
  const states = source.declarations.filter(({ word, name }) => word === "state" && name).map(({ name }) => name);
  const always = [
    [[addState(fresh)]],
    [[set({ declaration: ["feelings"], path: [`mood${seed % 1000}`] }, 0.5)]],
    [[set({ declaration: ["look"], path: ["glow"] }, 0.5)], true],
  ];
  if (!states.length) return pick(always);
  const [name, list] = [pick(states), pick(["steer", "on"])];
  const at = (...path) => ({ declaration: ["state", name], path });
  const member = pick(source.at(at(list))?.fields ?? [])?.key ?? 0;
  const weights = Object.fromEntries(states.slice(0, 8).map((state) => [state, 1]));
  return pick([
    pick(always),
    [[copyState(name, fresh)]],
    [[renameState(species, [name, fresh], { isOwnFile: true, others: [] })]],
    [removeState(source, name), true],
    [[set(at("steer"), { word: "wander", entries: { weight: 0.5 } }, true)]],
    [[set(at("on"), { word: "after", list: [3], entries: { go: { entries: weights } } }, true)]],
    [[set(at("look", "opacity"), 0.5)], true],
    [[set(at("steer", member, "weight"), 2)], true],
    [[move(at(list, member), pick([-1, 1]))]],
    [[remove(at(list, member))], true],
  ]);
}

const pieceFiles = readdirSync("scripts", { recursive: true }).filter((path) => path.endsWith("/piece.lua"));

for (const pieceFile of pieceFiles.sort().map((path) => `scripts/${path}`))
  test(`random edits of ${dirname(pieceFile)} load or are refused, and undo to the same bytes`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "edits-"));
    t.after(() => rmSync(folder, { recursive: true, maxRetries: 10 }));
    cpSync(dirname(pieceFile), folder, { recursive: true });
    const { ask } = await connect(t, (await run(t, [folder, "--studio", "0"])).address);
    await ask({ type: "pace", pace: 0 });
    const parse = async (text) =>
      (await ask({ type: "file", task: "parse", text })).result ?? assert.fail(`this is not Lua:\n${text}`);
    let written = 0;
    for (const path of readdirSync(folder)
      .filter((path) => path.endsWith(".lua") && path !== "piece.lua")
      .sort()) {
      const [original, steps] = [readFileSync(join(folder, path), "utf8"), []];
      let source = new LuaSource(original, await parse(original));
      for (let count = 0; count < (original.includes("state ") ? EDITS_FOR_EACH : 1); count++) {
        const [changes, takesAway] = randomEdit(source, path.replace(".lua", ""));
        // An edit that cannot be made throws its reason.
        const edited = await applyChanges(source, changes, parse).catch((reason) =>
          assert.equal(typeof reason, "string", reason.stack),
        );
        if (!edited) continue;
        if (!takesAway) comments(source.text).forEach((comment) => assert.ok(edited.text.includes(comment), comment));
        const { result, error } = await ask({
          type: "file",
          task: "save_checked",
          files: [{ path, base: source.text, text: edited.text }],
        });
        if (error) assert.match(error, /^nothing is written, because then .{10}/);
        else [source, written] = [edited, written + Math.sign(steps.push(result[0]))];
      }
      for (const { before, after } of steps.reverse())
        assert.equal(
          (await ask({ type: "file", task: "save_all", files: [{ path, base: after, text: before }] })).error,
          null,
        );
      assert.equal(readFileSync(join(folder, path), "utf8"), original);
    }
    assert.ok(written > 0);
  });
