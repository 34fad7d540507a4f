// Makes whole GLSL programs of ISF files, which leave out their declarations.

import { BLEND_FUNCTION } from "../quads.js";

/** @typedef {import("../../protocol.js").Shader} Shader */

export const MAX_VISITORS = 32;

/** @type {Record<string, string>} Any other kind of input is an image. */
const TYPES = { float: "float", long: "int", bool: "bool", event: "bool", point2D: "vec2", color: "vec4" };

/** Not part of ISF, so a file is free to have its own things of these names. */
const EXTRAS = { VISITOR_COUNT: "int VISITOR_COUNT", VISITORS: `vec4 VISITORS[${MAX_VISITORS}]`, AREA: "vec4 AREA" };

const COMMON = `precision highp float;
precision highp int;
precision highp sampler2D;
uniform float TIME, TIMEDELTA;
uniform int FRAMEINDEX, PASSINDEX;
uniform vec2 RENDERSIZE;
uniform vec4 DATE;
varying vec2 isf_FragNormCoord;
#define vv_FragNormCoord isf_FragNormCoord
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at) { return texture2D(image, at); }
vec4 IMG_THIS_NORM_PIXEL(sampler2D image) { return texture2D(image, isf_FragNormCoord); }
vec4 IMG_THIS_PIXEL(sampler2D image) { return texture2D(image, isf_FragNormCoord); }
vec4 isf_pixel(sampler2D image, vec2 size, vec2 at) { return texture2D(image, at / size); }`;

const VERTEX = `attribute vec2 isf_Corner;
uniform vec4 isf_Rect;
#define vv_vertShaderInit isf_vertShaderInit
void isf_vertShaderInit() {
  isf_FragNormCoord = isf_Corner;
  gl_Position = vec4((isf_Rect.xy + isf_Corner * isf_Rect.zw) * 2.0 - 1.0, 0.0, 1.0);
}`;

/** The file's `main` is called by one that blends its result. */
const fragment = (/** @type {string} */ output) => `uniform vec4 isf_Origin;
#define isf_FragCoord (gl_FragCoord - isf_Origin)
vec4 isf_FragColor = vec4(0.0);
${BLEND_FUNCTION}
void isf_main();
void main() { isf_main(); ${output} = isf_blended(isf_FragColor); }
#define main isf_main`;

/** @param {Shader["inputs"][0]} input */
export const isImage = ({ kind }) => !(kind in TYPES);

/** @param {Shader} shader */
export const imageNames = ({ inputs, passes }) => [
  ...new Set([...inputs.filter(isImage).map(({ name }) => name), ...passes.flatMap(({ target }) => target ?? [])]),
];

/** @param {Shader} shader */
function declarations(shader) {
  const [text, images] = [shader.source + shader.vertex, imageNames(shader)];
  const isOwn = (/** @type {string} */ name) =>
    [...images, ...shader.inputs.map((input) => input.name)].includes(name) ||
    new RegExp(`\\b(float|int|bool|vec[234]|define)[ \\t]+${name}\\b`).test(text.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""));
  const uniforms = [
    ...shader.inputs.filter((input) => !isImage(input)).map(({ kind, name }) => `${TYPES[kind]} ${name}`),
    ...images.flatMap((name) => [`sampler2D ${name}`, `vec2 _${name}_imgSize`, `vec4 _${name}_imgRect`]),
    ...Object.entries(EXTRAS).flatMap(([name, uniform]) => (text.includes(name) && !isOwn(name) ? uniform : [])),
  ];
  return uniforms.map((uniform) => `uniform ${uniform};`).join("\n");
}

/**
 * Every line stays where it is, so that errors can be placed.
 * @param {string} source
 * @param {boolean} isModern
 */
function rewrite(source, isModern) {
  const sizeOf = (/** @type {string} */ name) => (isModern ? `vec2(textureSize(${name}, 0))` : `_${name}_imgSize`);
  return source
    .replace(/^[ \t]*#[ \t]*(version|extension)\b.*/gm, "")
    .replace(/\bgl_Frag(Coord|Color)\b/g, "isf_Frag$1")
    .replace(/\bIMG_SIZE[ \t]*\([ \t]*(\w+)[ \t]*\)/g, (_, name) => sizeOf(name))
    .replace(/\bIMG_PIXEL(\s*\(\s*)(\w+)/g, (_, opening, name) => `isf_pixel${opening}${name}, ${sizeOf(name)}`);
}

/**
 * The vertex and the fragment shader, each with the number of lines that come before the file's own.
 * @param {Shader} shader
 * @param {boolean} isModern GLSL ES 3.00, or else 1.00.
 */
export function translate(shader, isModern) {
  const modern = (/** @type {string} */ varying) =>
    isModern ? `#version 300 es\n#define attribute in\n#define varying ${varying}\n#define texture2D texture` : "";
  const common = `${COMMON}\n${declarations(shader)}`;
  const main = isModern ? `out vec4 isf_Result;\n${fragment("isf_Result")}` : fragment("gl_FragColor");
  return [
    [`${modern("out")}\n${common}\n${VERTEX}`, shader.vertex ?? "void main() { isf_vertShaderInit(); }"],
    [`${modern("in")}\n${common}\n${main}`, shader.source],
  ].map(([header, own]) => ({
    text: `${header}\n${rewrite(own, isModern)}\n`,
    headerLines: header.split("\n").length,
  }));
}
