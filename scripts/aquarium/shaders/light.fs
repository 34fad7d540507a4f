/*{
  "DESCRIPTION": "Sunlight under water, to be added to the picture. It gathers round visitors.",
  "ISFVSN": "2",
  "INPUTS": [
    { "NAME": "shafts", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 2 },
    { "NAME": "caustics", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 2 },
    { "NAME": "sunlight", "TYPE": "color", "DEFAULT": [0.7, 1, 0.9, 1] }
  ]
}*/

// In metres: the point above the wall from which the shafts in art/water.svg fan out.
const vec2 SUN = vec2(3.1, 7.5);

// Two sets of bent waves are bright where they cancel, which makes a net.
float net(vec2 at, float time) {
  at += 0.55 * sin(at.yx * 1.1 + time * vec2(0.7, -0.6));
  at += 0.25 * sin(at.yx * 2.3 - time * vec2(0.5, 0.9));
  vec3 waves = sin(vec3(at.x * 2.0, at.x + at.y * 1.73, at.x - at.y * 1.73));
  vec2 lines = 1.0 - min(abs(vec2(waves.x + waves.y * 0.8, waves.z - waves.y * 0.6)), 1.0);
  return dot(pow(lines, vec2(6.0)), vec2(0.6));
}

// At most one speck in each square.
float plankton(vec2 at) {
  vec2 luck = fract(sin(floor(at) * mat2(12.9, 78.2, 39.3, 11.1)) * 437.5);
  vec2 speck = 0.5 + 0.35 * sin(luck * 40.0 + TIME * 0.3);
  return (1.0 - smoothstep(0.0, 0.02 + 0.04 * luck.x, distance(fract(at), speck))) * luck.y;
}

void main() {
  vec2 at = AREA.xy + isf_FragNormCoord * AREA.zw;
  float height = isf_FragNormCoord.y;
  float slant = (at.x - SUN.x) / (SUN.y - at.y);

  float near = 0.0;
  float beam = 0.0;
  for (int i = 0; i < 32; i++) {
    if (i >= VISITOR_COUNT) break;
    vec2 visitor = AREA.xy + VISITORS[i].xy * AREA.zw;
    vec2 gap = at - visitor;
    float aside = (slant - (visitor.x - SUN.x) / max(SUN.y - visitor.y, 1.0)) * 16.0;
    near = max(near, exp(-2.0 * dot(gap, gap)));
    beam = max(beam, exp(-aside * aside) * smoothstep(-0.7, 0.9, gap.y) / (1.0 + VISITORS[i].w));
  }

  float rays = 0.5 + 0.5 * sin(slant * 21.0 + TIME * 0.31) * sin(slant * 34.0 - TIME * 0.23);
  float light = shafts * (rays * rays * height * height * 0.26 + beam * (0.12 + 0.2 * rays));

  // The net is flattened, as it would be on a floor and a ceiling that recede.
  float on_sand = (1.0 - smoothstep(0.05, 0.22, height)) * (1.0 - smoothstep(0.7, 1.8, abs(at.x - 4.0)));
  float overhead = smoothstep(0.84, 1.0, height);
  light += caustics * net(at * vec2(2.6, 11.0), TIME) * (on_sand * 0.45 + overhead * 0.3);

  light += plankton(at * 3.5 + vec2(0.03, -0.05) * TIME) * 0.3;
  light += plankton(at * 8.0 - vec2(0.0, 0.4) * TIME) * near * 1.6;
  gl_FragColor = vec4(sunlight.rgb * light, 1.0);
}
