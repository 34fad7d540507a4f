// Nobody's work is lost in the studio, and nothing changes by accident.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { FISH, ROOM, open } from "./studio-support.js";
import { connect, until } from "./support.js";

async function openEditor(t) {
  const studio = await open(t);
  await studio.tab("Edit");
  await studio.page.getByText("Keep this comment").click();
  const typeAt = async (key, text) => (await studio.page.keyboard.press(key), studio.page.keyboard.insertText(text));
  return { ...studio, typeAt };
}

async function typeKnob({ page, knob }, name, value) {
  await page.getByLabel("Find a number").fill(name);
  await page.getByLabel(`${name}, typed`, { exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
  await until(async () => (await knob(name)) === value);
}

test("undoing in the editor takes back my line, and not somebody else's", async (t) => {
  const { page, typeAt, read, save } = await openEditor(t);
  await typeAt("Control+End", "-- mine");
  await page.keyboard.press("Control+s");
  await until(() => read("fish.lua") === `${FISH}-- mine`);
  save("fish.lua", `-- theirs\n${FISH}-- mine`);
  await page.getByText("-- theirs").waitFor();
  await page.keyboard.press("Control+z");
  await page.locator("#pause").focus();
  await page.keyboard.press("Control+s");
  await until(() => read("fish.lua") === `-- theirs\n${FISH}`);
});

test("a draft merges with the disk and with a kept knob, and a clash shows both and can be had back", async (t) => {
  const studio = await openEditor(t);
  const { page, typeAt, read, save, tab, press } = studio;
  await typeAt("Control+End", "-- mine\n");
  save("fish.lua", FISH.replace("Keep this", "Kept that"));
  await tab("Knobs");
  await typeKnob(studio, "fish/senses/range", 33.3);
  await press("Keep fish/senses/range");
  await until(() => read("fish.lua").includes("range = 33.3 }"));
  await page.keyboard.press("Control+s");
  const merged = `${FISH.replace("Keep this", "Kept that").replace("range = 1.5", "range = 33.3")}-- mine\n`;
  await until(() => read("fish.lua") === merged);

  await tab("Edit");
  await page.getByText("Kept that").click();
  await typeAt("Control+End", "-- red\n");
  save("fish.lua", `${merged}-- blue\n`);
  await page.getByRole("alert").getByText("-- red").waitFor();
  await page.getByRole("alert").getByText("-- blue").waitFor();
  await press("Save mine over it");
  await until(() => read("fish.lua") === `${merged}-- red\n`);
  await page.getByText("Saved fish.lua").waitFor();
  await press("Undo");
  await until(() => read("fish.lua") === `${merged}-- blue\n`);
});

test(
  "a finger that scrolls the knobs turns none, and one that goes sideways does",
  { skip: process.env.FIREFOX },
  async (t) => {
    const { page, tab, knob } = await open(t, {
      options: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
    });
    await tab("Knobs");
    const [touch, slider] = [
      await page.context().newCDPSession(page),
      page.getByRole("slider", { name: "fish/senses/range" }),
    ];
    const swipe = async (dx, dy) => {
      await slider.scrollIntoViewIfNeeded();
      const box = await slider.boundingBox();
      const at = (step) => [{ x: box.x + box.width * 0.6 + dx * step, y: box.y + box.height / 2 + dy * step }];
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (let step = 1; step <= 6; step++)
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe(1, -15);
    assert.equal(await slider.inputValue(), "1.5");
    assert.ok(await page.locator("#undo").isDisabled());
    await swipe(12, 1);
    await until(async () => (await knob("fish/senses/range")) > 3);
  },
);

test("a preset follows its species, asks before it replaces, and says what it leaves out", async (t) => {
  const studio = await open(t, { files: { "crab.lua": "" } });
  const { page, tab, press, read, save, knob } = studio;
  await tab("Knobs");
  await typeKnob(studio, "piece/populate/fish/count", 4);
  await typeKnob(studio, "piece/room/size/width", 12);
  await page.getByLabel("Name of a preset").fill("many");
  await press("Save");
  await page.getByText("Saved without piece/room/size/width").waitFor();
  await press("Reset all");
  await page.getByRole("button", { name: "many", exact: true }).waitFor();
  await press("Save");
  await page.getByRole("dialog").getByText("already a preset").waitFor();
  await page.keyboard.press("Escape");
  save("piece.lua", `populate { "crab" }\n${read("piece.lua")}`);
  await page.getByText("2 creatures").waitFor();
  await page.getByLabel("fade").fill("0");
  await press("many");
  await page.getByText("5 creatures").waitFor();
  assert.deepEqual([await knob("piece/populate/crab/count"), await knob("piece/populate/fish/count")], [1, 4]);
});

test("undo takes back only its own step, and keeps a step that it could not", async (t) => {
  const studio = await open(t, { room: `${ROOM}preset "far" { ["fish/senses/range"] = 4 }\n` });
  const { page, tab, press, read, save, knob, address, show } = studio;
  await tab("Knobs");
  await typeKnob(studio, "fish/body/radius", 0.7);
  await press("Keep fish/body/radius");
  await until(() => read("fish.lua").includes("0.7"));
  await page.getByLabel("fade").fill("0.2");
  await press("far");
  await until(async () => (await knob("fish/senses/range")) === 4);
  await (await connect(t, address)).ask({ type: "tune", name: "fish/body/max_speed", value: 2 });
  save("fish.lua", read("fish.lua").replace("fear = 0.5", "fear = 0.25"));
  await until(async () => (await knob("fish/<b>met</b>/drift/fear")) === 0.25);

  show.kill("SIGSTOP");
  t.after(() => show.kill("SIGCONT"));
  await page.locator("#status").getByText("not answering").waitFor();
  await press("Undo");
  await page.getByText("Not undone").waitFor();
  show.kill("SIGCONT");
  await page.getByText("live", { exact: true }).waitFor();
  await press("Undo");
  await until(async () => (await knob("fish/senses/range")) === 1.5);
  assert.deepEqual([await knob("fish/body/max_speed"), await knob("fish/<b>met</b>/drift/fear")], [2, 0.25]);
  await press("Undo");
  await until(() => read("fish.lua") === FISH.replace("fear = 0.5", "fear = 0.25"));
});

test("a number that is worked out is marked, and the rest are kept", async (t) => {
  const studio = await open(t, { fish: FISH.replace("radius = 0.5", "radius = 1 / 2") });
  await studio.tab("Knobs");
  await typeKnob(studio, "fish/senses/range", 3);
  await typeKnob(studio, "fish/body/radius", 0.75);
  await studio.press("Keep all");
  await studio.page.locator(".knob.unkeepable").waitFor();
  assert.match(studio.read("fish.lua"), /radius = 1 \/ 2 \}\nsenses \{ range = 3 \}/);
});

test("zones, presets and files are renamed with their uses, and removed", async (t) => {
  const room = `${ROOM}zone "pool" { circle = { 5, 5, 1 } }\npreset "p" { ["fish/calm/seek/pool/weight"] = 2 }\n`;
  const fish = 'state "calm" { steer = { seek { "pool" } }, run = function() print("pool") fade_to("p") end }\n';
  const { page, tab, press, answer, read, folder } = await open(t, { room, fish });
  await tab("Set-up");
  await press("Rename pool");
  await answer("pond");
  await page.getByLabel("Rename pond").waitFor();
  await tab("Knobs");
  await page.getByText("Rename or remove a preset").click();
  await press("Rename p");
  await answer("night");
  await page.getByLabel("Rename night").waitFor();
  await tab("Edit");
  await page.getByText("fade_to").waitFor();
  await press("Rename the file");
  await answer("koi");
  await until(() => !existsSync(`${folder}/fish.lua`));
  assert.equal(read("koi.lua"), fish.replace('{ "pool"', '{ "pond"').replace('"p"', '"night"'));
  assert.equal(read("piece.lua"), room.replaceAll("fish", "koi").replaceAll("pool", "pond").replace('"p"', '"night"'));
  await until(async () => (await page.getByLabel("File", { exact: true }).inputValue()) === "koi.lua");
  await press("Remove the file");
  await press("Remove it");
  await page.getByText("0 creatures").waitFor();
  await press("Undo");
  await page.getByText("1 creature").waitFor();
});
