// Each body is one square, on which its outline is worked out for each pixel. Each trail is a strip.

const COMMON = `#version 300 es
precision highp float;
layout(location = 0) in vec4 way;    // where it was, and where it is
layout(location = 1) in vec4 motion; // a body: heading and stroke, then and now; a trail: slot, rows kept, rows shown
layout(location = 2) in vec4 build;  // radius, shape, bend, glow
layout(location = 3) in vec4 color;
uniform vec4 view;
uniform float progress, pixel;
vec4 project(vec2 point) { return vec4(point * view.xy + view.zw, 0, 1); }
`;

export const BODY_SHADERS = [
  `${COMMON}
out vec2 spot;
flat out vec4 paint, form;
void main() {
  float heading = mix(motion.x, motion.y, progress), radius = max(build.x, pixel * 0.9);
  vec2 reach = build.w > 0.0 ? vec2(4.5) : build.y == 1.0 ? vec2(1.0) : vec2(3.1, 1.9);
  spot = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (reach + pixel / radius);
  vec2 ahead = vec2(cos(heading), sin(heading));
  gl_Position = project(mix(way.xy, way.zw, progress) + mat2(ahead, -ahead.y, ahead.x) * spot * radius);
  paint = color;
  form = vec4(mix(motion.z, motion.w, progress), build.yzw);
}`,
  `#version 300 es
precision mediump float;
in vec2 spot;
flat in vec4 paint, form;
out vec4 result;

// A wave runs down the spine, which also curves into the turn.
float aside(float along) { return abs(spot.y - along * along * (sin(form.x - along * 5.0) * 0.5 + form.z * 1.1)); }

float fish() {
  float along = (1.3 - spot.x) / 4.2, off = aside(along);
  float body = off - 0.56 * sin(3.1416 * pow(clamp(along / 0.86, 0.0, 1.0), 0.62));
  float tail = max(off - (along - 0.72) * 2.5, (along - 0.9 - off * 0.16) * 4.0);
  return min(max(body, max(-along, along - 0.84) * 4.0), tail);
}

float ray() {
  float along = (1.2 - spot.x) / 4.2, off = aside(along * 0.8), beat = sin(form.x - off * 1.2);
  float swept = spot.x - 0.15 + off * (0.25 + 0.12 * beat);
  float wings = (pow(abs(swept) / 1.05, 1.25) + pow(off / (1.6 + 0.2 * beat), 1.25) - 1.0) * 0.7;
  return min(wings, max(off - 0.12 * (1.0 - along), max(spot.x, along - 1.0)));
}

void main() {
  float gap = form.y == 0.0 ? fish() : form.y == 2.0 ? ray() : length(spot) - 1.0;
  float cover = clamp(0.5 - gap / length(dFdx(spot)), 0.0, 1.0);
  float halo = form.w * 0.45 * pow(max(1.0 - length(spot) / 4.5, 0.0), 2.5);
  vec3 lit = mix(paint.rgb, vec3(1), form.w * clamp(-gap * 1.2, 0.0, 0.55));
  result = vec4(lit * cover + paint.rgb * halo * (1.0 - cover), cover + halo * 0.5 * (1.0 - cover)) * paint.a;
}`,
];

export const TRAIL_SHADERS = [
  `${COMMON}
uniform highp sampler2D past;
uniform float newest, since;
out vec4 paint;
out float across;
vec2 point(float back) {
  if (back < 1.0 || motion.y < 1.0) return mix(way.xy, way.zw, progress);
  int rows = textureSize(past, 0).y;
  return texelFetch(past, ivec2(motion.x, (int(newest - min(back, motion.y)) + 1 + rows) % rows), 0).xy;
}
void main() {
  float back = min(float(gl_VertexID >> 1), ceil(motion.z) + 1.0);
  float left = max(1.0 - max(back - 1.0 + since, 0.0) / motion.z, 0.0);
  vec2 along = point(max(back - 1.0, 0.0)) - point(back + 1.0);
  across = float(gl_VertexID & 1) * 2.0 - 1.0;
  float width = max(build.x * 0.5 * sqrt(left), pixel * 0.8);
  gl_Position = project(point(back) + vec2(-along.y, along.x) / max(length(along), 1e-5) * across * width);
  paint = vec4(color.rgb, 0.6) * color.a * left * 0.42;
}`,
  `#version 300 es
precision mediump float;
in vec4 paint;
in float across;
out vec4 result;
void main() { result = paint * (1.0 - across * across); }`,
];
