// A small piece open in the studio, and ways to point at its room.

import { after, before } from "node:test";
import { colorAt, launch, start, until, visit } from "./support.js";

export const ROOM = 'room { size = { 10, 10 } }\npopulate { "fish", at = { 2, 8 } }\n';
export const FISH = `-- Keep this comment: 1.5
body { shape = "dot", radius = 0.5 }
senses { range = 1.5 } -- and this
feelings { fear = 0 }
state "calm" { color = "#0000ff", on = { see { "visitor", go = "<b>met</b>" } } }
state "<b>met</b>" { color = "#ff0000", drift = { fear = 0.5 }, on = { lose { it, go = "calm" } } }
state "bound" { color = "#00ff00", max_speed = 0, steer = { seek { { 9, 8 }, weight = 3 } } }
`;
export const [RED, GREEN, BLUE] = [0, 1, 2];

export let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

export async function open(t, { flags, fish = FISH, room = ROOM, files, options, counted = "1 creature" } = {}) {
  const show = await start(t, { "piece.lua": room, "fish.lua": fish, ...files }, flags);
  const page = await visit(t, browser, show.address, options);
  await page.getByText(`0 visitors · ${counted}`).waitFor({ state: "attached" });
  return {
    ...show,
    page,
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    knob: (name) =>
      page.evaluate(async (name) => {
        const { piece, numbers } = (await import("./connection.js")).connection;
        return numbers.values[piece.knobs.findIndex((knob) => knob.name === name)];
      }, name),
    answer: async (name) => {
      await page.getByRole("dialog").waitFor();
      await page.keyboard.type(name);
      await page.keyboard.press("Enter");
    },
    tab: (name) => page.getByRole("tab", { name }).click(),
  };
}

/** Where a point of the 10 m room is on the page. */
export async function spot(page, x, y) {
  const box = await page.locator("#room").boundingBox();
  const scale = Math.min(box.width - 36, box.height - 112) / 10;
  return { x: box.x + box.width / 2 + (x - 5) * scale, y: box.y + box.height / 2 - (y - 5) * scale };
}

export const fishTurns = (page, color) =>
  until(async () =>
    (await colorAt(page, await spot(page, 1.7, 8.1))).every((level, part) =>
      part === color ? level > 230 : level < 40,
    ),
  );
export const point = async (page, x, y) => page.mouse.move(...Object.values(await spot(page, x, y)), { steps: 2 });

export async function drag(page, from, to = from) {
  await point(page, ...from);
  await page.mouse.down();
  await point(page, ...to);
  await page.mouse.up();
}
