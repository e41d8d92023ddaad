// The field blurred: its two tones, its restlessness, and its slope toward the light.

uniform highp sampler2D cells;
passed vec2 uv;

void main() {
  float level = clamp(log2(side) - 6., 0., 3.);
  float stride = 1.3 * exp2(level) / side;
  colour = vec4(0);
  for (int i = 0; i < 12; i++) {
    float angle = 2.39996 * float(i);
    vec2 away = vec2(cos(angle), sin(angle)) * (float(i) + 2.) / 13.;
    vec3 found = textureLod(cells, uv + 1.5 * stride * away, level).xyz;
    colour += vec4(found, (found.x + found.y) * dot(away, vec2(1.2, 1.6))) / 12.;
  }
}
