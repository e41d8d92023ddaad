// The field blurred: its two tones, its restlessness, and its slope toward the light.

uniform highp sampler2D cells;
passed vec2 uv;

// Three rings of taps, each wider and softer, give a sharp peak with a long skirt.
void main() {
  float level = clamp(.45 * (log2(side) - 5.5), 0., 2.);
  colour = vec4(0);
  for (int i = 0; i < 24; i++) {
    float ring = float(i / 8), angle = tau / 8. * (float(i) + .5 * ring);
    vec2 way = vec2(cos(angle), sin(angle));
    vec3 found = textureLod(cells, uv + way * .6 * exp2(level + 1.3 * ring) / side, level + ring - .7).xyz;
    colour += vec4(found, (found.x + found.y) * dot(way, vec2(.7, .9))) / 24.;
  }
}
