/*{
  "DESCRIPTION": "The net of light on the bed of a stream, to be added to it. Visitors send rings through it.",
  "ISFVSN": "2",
  "INPUTS": [
    { "NAME": "strength", "TYPE": "float", "DEFAULT": 0.14, "MIN": 0, "MAX": 1 },
    { "NAME": "light", "TYPE": "color", "DEFAULT": [0.25, 0.7, 1, 1] }
  ]
}*/

// Two sets of bent waves are bright where they cancel, which makes a net.
float net(vec2 at, float time) {
  at += 0.55 * sin(at.yx * 1.1 + time * vec2(0.7, -0.6));
  at += 0.25 * sin(at.yx * 2.3 - time * vec2(0.5, 0.9));
  vec3 waves = sin(vec3(at.x * 2.0, at.x + at.y * 1.73, at.x - at.y * 1.73));
  vec2 lines = 1.0 - min(abs(vec2(waves.x + waves.y * 0.8, waves.z - waves.y * 0.6)), 1.0);
  return dot(pow(lines, vec2(6.0)), vec2(0.6));
}

void main() {
  vec2 at = AREA.xy + isf_FragNormCoord * AREA.zw;
  vec2 bent = at;
  float near = 0.0;
  for (int i = 0; i < 32; i++) {
    if (i >= VISITOR_COUNT) break;
    vec2 gap = at - AREA.xy - VISITORS[i].xy * AREA.zw;
    float away = length(gap);
    float reach = exp(-away * away * 0.6);
    bent += gap * sin(away * 12.0 - TIME * 3.0) * reach * 0.08;
    near = max(near, reach);
  }
  float patches = 0.65 + 0.35 * sin(at.x * 0.7 - TIME * 0.2) * sin(at.y * 0.9 + TIME * 0.13);
  gl_FragColor = vec4(light.rgb * strength * net(bent * 2.6, TIME * 0.7) * (patches + near * 2.0), 1.0);
}
