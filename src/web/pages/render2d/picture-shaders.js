// A picture is one quad, with room round it to bend. `src/pictures/sprite.rs` does the same for films.

import { MAX_PAGES, MIP_LEVELS } from "./atlas.js";
import { PAGE_SIDE } from "./cell-allocator.js";
import { VERTEX_HEADER } from "./shaders.js";

export const PICTURE_FLOATS = 28;

export const BENDS = ["none", "swim", "flap", "crawl", "pulse"];

/** Anticlockwise, so that an index is a number of quarter turns. */
export const FACINGS = ["right", "up", "left", "down"];

/** The units of the fields that are packed into one float, above the atlas's page. */
export const [BEND_UNIT, FACING_UNIT, ADDITIVE_FLAG, PIXEL_ART_FLAG] = [1, 8, 32, 64].map((unit) => unit * MAX_PAGES);

export const PICTURE_SHADERS = [
  `${VERTEX_HEADER}
layout(location = 1) in vec4 motion;   // angle and bend phase, then and now
layout(location = 2) in vec4 geometry; // half its width and height, flip, turn
layout(location = 3) in vec4 color;    // multiplier, opacity
layout(location = 4) in vec4 tint;
layout(location = 5) in vec4 cell;     // corner and size, in texels
layout(location = 6) in vec4 details;  // anchor, amount of bend, packed fields
out vec2 local;                        // from -1 to 1, with x towards the head
flat out vec4 vColor, vTint, vCell, vBend, vFrame;
flat out int vFields;
void main() {
  int fields = int(details.w), kind = fields / ${BEND_UNIT} & 7, facing = fields / ${FACING_UNIT} & 3;
  vec2 ahead = vec2(facing == 0 ? 1 : facing == 2 ? -1 : 0, facing == 1 ? 1 : facing == 3 ? -1 : 0);
  vec2 halfSize = geometry.xy, extent = (facing & 1) == 0 ? halfSize : halfSize.yx;
  float aspect = extent.x / extent.y, amount = details.z;
  float sway = aspect * 0.3 * abs(geometry.w) + amount * (kind == 1 ? aspect * 0.17 : kind == 4 ? 0.15 : 0.0);
  local = corner() * (1.0 + vec2(kind > 1 ? amount * 0.14 : 0.0, sway) + pixel / extent);

  float angle = mix(motion.x, motion.y, progress);
  vec2 offset = (turned(local, ahead) + (0.5 - details.xy) * vec2(2, -2)) * halfSize * vec2(geometry.z, 1);
  gl_Position = project(mix(travel.xy, travel.zw, progress) + turned(offset, vec2(cos(angle), sin(angle))));
  vColor = color;
  vTint = tint;
  vCell = cell;
  vBend = vec4(mix(motion.z, motion.w, progress), amount, geometry.w, aspect);
  float zoom = 2.0 * max(halfSize.x, halfSize.y) / pixel / max(cell.z, cell.w);
  vFrame = vec4(ahead, zoom, clamp(-log2(zoom) - 0.3, 0.0, ${MIP_LEVELS - 1}.0));
  vFields = fields;
}`,
  `#version 300 es
precision highp float;
precision highp int;
uniform mediump sampler2DArray atlas;
in vec2 local;
flat in vec4 vColor, vTint, vCell, vBend, vFrame; // vFrame: where the head is, pixels a texel, mip level
flat in int vFields;
out vec4 result;

// Where in the unbent picture a point is.
vec2 unbent(vec2 at) {
  int kind = vFields / ${BEND_UNIT} & 7;
  float phase = vBend.x, amount = vBend.y, aspect = vBend.w, along = clamp((1.0 - at.x) / 2.0, 0.0, 1.0);
  at.y -= aspect * (along - 0.35) * (along - 0.35) * vBend.z * 0.7;
  if (kind == 1) {
    at.y -= aspect * (0.08 + along * along) * amount * 0.15 * sin(phase - along * 4.5);
  } else if (kind == 2) {
    at.y /= max(1.0 - amount * 0.2 * (1.0 + sin(phase - abs(at.y) * 1.2)), 0.1);
    at.x -= min(at.y * at.y, 1.0) * amount * 0.08 * cos(phase);
  } else if (kind == 3) {
    at.x -= amount * (0.04 * sin(phase - along * 6.3) + 0.09 * at.y * sin(phase + along * 7.0));
  } else if (kind == 4) {
    at.y /= 1.0 + amount * 0.15 * sin(phase - along * 3.5);
    at.x = 1.0 - (1.0 - at.x) / (1.0 - amount * 0.06 * sin(phase - 1.0));
  }
  return at;
}

void main() {
  vec2 at = mat2(vFrame.xy, -vFrame.y, vFrame.x) * unbent(local), size = vCell.zw;
  vec2 texel = (at * vec2(0.5, -0.5) + 0.5) * size;
  vec2 edge = clamp(min(texel, size - texel) * vFrame.z + 0.5, 0.0, 1.0);
  if ((vFields & ${PIXEL_ART_FLAG}) != 0)
    texel = round(texel) + clamp((texel - round(texel)) * max(vFrame.z, 1.0), -0.5, 0.5);
  // Half a texel of the coarser level keeps the filter off the neighbouring cells.
  vec2 margin = vec2(0.5 * exp2(ceil(vFrame.w)));
  texel = vCell.xy + max(min(texel, size - margin), margin);
  vec4 own = textureLod(atlas, vec3(texel / ${PAGE_SIDE}.0, vFields & ${MAX_PAGES - 1}), vFrame.w);
  // Dark lines stay darker than the rest, so a tinted picture is still a picture.
  vec3 tint = vTint.rgb * (own.a * 0.55 + max(own.r, max(own.g, own.b)) * 0.45);
  result = vec4(mix(own.rgb * vColor.rgb, tint, vTint.a), (vFields & ${ADDITIVE_FLAG}) != 0 ? 0.0 : own.a);
  result *= vColor.a * edge.x * edge.y;
}`,
];
