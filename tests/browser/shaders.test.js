// ISF shaders on a projector. A metre is 50 pixels, and the room's middle is at 100, 100.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { evaluate } from "../../src/web/pages/render2d/isf/size-expression.js";
import { colorAt, connect, launch, project, stripes, until, untilColor, visit } from "./support.js";

const isf = (header, code) => `/*${JSON.stringify(header)}*/\n${code}\n`;
const inputs = (types) => ({ INPUTS: Object.entries(types).map(([NAME, TYPE]) => ({ NAME, TYPE })) });

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test("a shader's inputs are knobs and pictures, and its coordinates span its rect", async (t) => {
  const piece = `backdrop "a" { shader = "a.fs", rect = { 2, 2, 2, 2 }, level = 0.5 }
    backdrop "b" { shader = "b.fs", rect = { 0, 0, 2, 2 }, photo = "photo.svg", paint = "#ff00ff", opacity = 0.5 }`;
  const { address, page } = await project(t, browser, piece, {
    "a.fs": isf(
      inputs({ level: "float" }),
      "void main() { gl_FragColor = vec4(gl_FragCoord.xy / RENDERSIZE, level, 1); }",
    ),
    // A variable called `texture` is allowed only in the older GLSL.
    "b.fs": isf(
      inputs({ photo: "image", paint: "color" }),
      `varying vec2 flipped; uniform float texture;
      void main() { gl_FragColor = IMG_PIXEL(photo, flipped * IMG_SIZE(photo)) * paint; }`,
    ),
    "b.vs": "varying vec2 flipped; void main() { isf_vertShaderInit(); flipped = 1.0 - isf_FragNormCoord; }",
    "photo.svg": stripes(["#ff0", "#0ff"]),
  });
  await untilColor(page, [125, 25], [64, 191, 128]);
  await untilColor(page, [25, 150], [0, 0, 128]);
  await untilColor(page, [75, 150], [128, 0, 0]);
  const { ask, latest } = await connect(t, address);
  await until(() => latest.piece);
  await ask({ type: "tune", name: latest.piece.knobs.find(({ name }) => name.endsWith("/level")).name, value: 1 });
  await untilColor(page, [125, 25], [64, 191, 255]);
});

test("a shader reads visitors and a scent, where they are in the room", async (t) => {
  const piece = `scent "ink" { cell = 0.25, spread = 0, half_life = 1000 } populate { "squid", at = { 3, 1 } }
    backdrop "a" { shader = "a.fs", rect = { 2, 0, 2, 4 }, trace = "ink" }`;
  const { address, page } = await project(t, browser, piece, {
    "squid.lua": 'look { opacity = 0 } on { every { 0.1, run = function() lay("ink", 100) end } }',
    "a.fs": isf(
      inputs({ trace: "image" }),
      `void main() {
        bool isNear = VISITOR_COUNT == 1 && length((isf_FragNormCoord - VISITORS[0].xy) * AREA.zw) < 0.3;
        gl_FragColor = vec4(isNear, step(0.5, IMG_THIS_NORM_PIXEL(trace).a), 1, 1);
      }`,
    ),
  });
  await (await connect(t, address)).ask({ type: "hold", finger: 1, x: 2.5, y: 3 });
  await untilColor(page, [125, 50], [255, 0, 255]);
  await untilColor(page, [150, 150], [0, 255, 255]);
  await untilColor(page, [150, 50], [0, 0, 255]);
  await untilColor(page, [185, 150], [0, 0, 255]);
});

test("a filter works on all that is drawn before it, within its rect", async (t) => {
  const piece = `zone "floor" { rect = { 0, 0, 4, 4 }, color = "#0000ff" } populate { "dot", at = { 2, 3 } }
    foreground "invert" { shader = "invert.fs", rect = { 2, 0, 2, 4 } }`;
  const { page } = await project(t, browser, piece, {
    "dot.lua": 'body { radius = 0.5 } look { shape = "dot", color = "#ff0000" }',
    "invert.fs": isf(
      inputs({ inputImage: "image" }),
      "void main() { gl_FragColor = vec4(1.0 - IMG_THIS_PIXEL(inputImage).rgb, 1.0); }",
    ),
  });
  await untilColor(page, [110, 50], [0, 255, 255]);
  await untilColor(page, [110, 150], [255, 255, 0]);
  await untilColor(page, [90, 50], [255, 0, 0]);
});

test("passes draw into targets, which can be small, persistent and beyond 1", async (t) => {
  const PASSES = [
    { TARGET: "count", PERSISTENT: true, FLOAT: true, WIDTH: 1, HEIGHT: 1 },
    { TARGET: "small", WIDTH: "floor($WIDTH / 4.0)", HEIGHT: "$HEIGHT / 2" },
    {},
  ];
  const code = `void main() {
    float count = IMG_NORM_PIXEL(count, vec2(0.5)).r;
    if (PASSINDEX == 0) gl_FragColor = vec4(min(count + 1.0, 8.0));
    else if (PASSINDEX == 1) gl_FragColor = vec4(RENDERSIZE / 255.0, 0.0, 1.0);
    else gl_FragColor = vec4(IMG_THIS_PIXEL(small).rg, count / 16.0, 1.0);
  }`;
  const { page } = await project(t, browser, 'backdrop "a" { shader = "a.fs" }', { "a.fs": isf({ PASSES }, code) });
  await untilColor(page, [100, 100], [50, 100, 128], 1);
});

test("a pass's size is worked out without eval", () => {
  const size = (expression) => evaluate(expression, { WIDTH: 100, blur: 2 });
  assert.deepEqual(["max(1, -$blur * 3 + $WIDTH / (1 + 3.))", ".5 * $WIDTH - 10 - 5"].map(size), [19, 35]);
  assert.deepEqual(["", "$nothing", "alert(1)", "(1", "1 2", "(".repeat(1e5)].map(size), Array(6).fill(NaN));
});

test("a shader that fails shows its line in the studio, and the last good one plays on", async (t) => {
  const plain = (color) => isf({}, `void main() {\n  gl_FragColor = ${color};\n}`);
  const { address, page, save } = await project(t, browser, 'backdrop "a" { shader = "a.fs" }', {
    "a.fs": plain("vec4(0, 1, 0, 1)"),
  });
  await untilColor(page, [100, 100], [0, 255, 0]);
  const studio = await visit(t, browser, address);
  save("a.fs", plain("purple"));
  const card = studio.locator("#problems details");
  assert.match(await card.textContent(), /a\.fs:3: 'purple' : undeclared identifier.*gl_FragColor = purple;/s);
  assert.deepEqual(await colorAt(page, { x: 100, y: 100 }), [0, 255, 0]);
  await page.reload();
  await untilColor(page, [100, 100], [0, 255, 0]);
  save("a.fs", plain("vec4(1, 0, 1, 1)"));
  await untilColor(page, [100, 100], [255, 0, 255]);
  await card.waitFor({ state: "detached" });
});
