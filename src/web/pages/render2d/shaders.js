// Vertex and fragment shaders. A shape is one quad, cut by a signed distance function. A trail is a triangle strip.

/** Four vec4 attributes, for shapes and for trails. */
export const SHAPE_FLOATS = 16;

/** A snake is drawn as dots, and an aura is the glow behind a picture. The last two are for marks. */
export const SHAPES = { fish: 0, dot: 1, ray: 2, snake: 3, aura: 4, glow: 5, ring: 6 };

/** Added to a shape that adds its light. */
export const ADDITIVE_SHAPE = 8;

export const VERTEX_HEADER = `#version 300 es
precision highp float;
layout(location = 0) in vec4 travel;   // where it was, and where it is
uniform vec4 view;
uniform float progress, pixel;
vec4 project(vec2 point) { return vec4(point * view.xy + view.zw, 0, 1); }
vec2 corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }
vec2 turned(vec2 point, vec2 by) { return mat2(by, -by.y, by.x) * point; }
`;

const COMMON = `${VERTEX_HEADER}
layout(location = 1) in vec4 motion;   // shape: heading and swim phase, then and now; trail: slot, rows kept and shown
layout(location = 2) in vec4 geometry; // radius, shape, bend, glow
layout(location = 3) in vec4 color;
`;

export const SHAPE_SHADERS = [
  `${COMMON}
out vec2 local;
flat out vec4 vColor, vShape;
void main() {
  float heading = mix(motion.x, motion.y, progress), radius = max(geometry.x, pixel * 0.9);
  int shape = int(geometry.y) % ${ADDITIVE_SHAPE};
  bool isRound = shape != ${SHAPES.fish} && shape != ${SHAPES.ray};
  local = corner() * ((geometry.w > 0.0 ? vec2(4.5) : isRound ? vec2(1.0) : vec2(3.1, 1.9)) + pixel / radius);
  gl_Position = project(mix(travel.xy, travel.zw, progress) + turned(local * radius, vec2(cos(heading), sin(heading))));
  vColor = color;
  vShape = vec4(mix(motion.z, motion.w, progress), geometry.yzw);
}`,
  `#version 300 es
precision mediump float;
in vec2 local;
flat in vec4 vColor, vShape;
out vec4 result;

// A wave runs down the spine, which also curves into the turn.
float offSpine(float along) { return abs(local.y - along * along * (sin(vShape.x - along * 5.0) * 0.5 + vShape.z * 1.1)); }

float fish() {
  float along = (1.3 - local.x) / 4.2, off = offSpine(along);
  float body = off - 0.56 * sin(3.1416 * pow(clamp(along / 0.86, 0.0, 1.0), 0.62));
  float tail = max(off - (along - 0.72) * 2.5, (along - 0.9 - off * 0.16) * 4.0);
  return min(max(body, max(-along, along - 0.84) * 4.0), tail);
}

float ray() {
  float along = (1.2 - local.x) / 4.2, off = offSpine(along * 0.8), beat = sin(vShape.x - off * 1.2);
  float swept = local.x - 0.15 + off * (0.25 + 0.12 * beat);
  float wings = (pow(abs(swept) / 1.05, 1.25) + pow(off / (1.6 + 0.2 * beat), 1.25) - 1.0) * 0.7;
  return min(wings, max(off - 0.12 * (1.0 - along), max(local.x, along - 1.0)));
}

void main() {
  int shape = int(vShape.y) % ${ADDITIVE_SHAPE};
  float edgeDistance = shape == ${SHAPES.fish} ? fish() : shape == ${SHAPES.ray} ? ray() : length(local) - 1.0;
  float pixel = length(dFdx(local)), inside = max(-edgeDistance, 0.0);
  float coverage = clamp(0.5 - edgeDistance / pixel, 0.0, 1.0);
  if (shape == ${SHAPES.glow}) coverage = inside * inside;
  if (shape == ${SHAPES.ring}) coverage *= pow(max(1.0 - inside / (0.25 + pixel), 0.0), 2.0);
  float halo = vShape.w * 0.45 * pow(max(1.0 - length(local) / 4.5, 0.0), 2.5);
  vec3 lit = mix(vColor.rgb, vec3(1), vShape.w * clamp(-edgeDistance * 1.2, 0.0, 0.55));
  result = vec4(lit * coverage + vColor.rgb * halo * (1.0 - coverage), coverage + halo * 0.5 * (1.0 - coverage)) * vColor.a;
  if (shape == ${SHAPES.aura}) result = vec4(vColor.rgb, 0.5) * vColor.a * 0.45 * pow(inside, 2.5);
  if (int(vShape.y) >= ${ADDITIVE_SHAPE}) result.a = 0.0;
}`,
];

export const TRAIL_SHADERS = [
  `${COMMON}
uniform highp sampler2D history;
uniform float newest, since;
out vec4 vColor;
out float across;
vec2 point(float back) {
  if (back < 1.0 || motion.y < 1.0) return mix(travel.xy, travel.zw, progress);
  int rows = textureSize(history, 0).y;
  return texelFetch(history, ivec2(motion.x, (int(newest - min(back, motion.y)) + 1 + rows) % rows), 0).xy;
}
void main() {
  float back = min(float(gl_VertexID >> 1), ceil(motion.z) + 1.0);
  float remaining = max(1.0 - max(back - 1.0 + since, 0.0) / motion.z, 0.0);
  vec2 along = point(max(back - 1.0, 0.0)) - point(back + 1.0);
  across = float(gl_VertexID & 1) * 2.0 - 1.0;
  float width = max(geometry.x * 0.5 * sqrt(remaining), pixel * 0.8);
  gl_Position = project(point(back) + vec2(-along.y, along.x) / max(length(along), 1e-5) * across * width);
  vColor = vec4(color.rgb, int(geometry.y) >= ${ADDITIVE_SHAPE} ? 0.0 : 0.6) * color.a * remaining * 0.42;
}`,
  `#version 300 es
precision mediump float;
in vec4 vColor;
in float across;
out vec4 result;
void main() { result = vColor * (1.0 - across * across); }`,
];
