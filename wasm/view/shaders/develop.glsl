// Adds the bloom, and maps unbounded light to the display.

uniform highp sampler2D source, bloom;
passed vec2 uv;

const vec3 night = vec3(.0008, .0012, .005);
const float bloomShare = .42;

void main() {
  vec3 light = clamp(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, 0., 1e3);
  // Bloom would grey a well's shadow, so the darkest pixels take less of it.
  light += bloomShare * textureLod(bloom, uv, 0.).rgb * min(.1 + 200. * (light.r + light.b), 1.) + night;
  // Bright light spills into the other channels, as on film, and so goes white.
  float sum = light.r + light.g + light.b;
  light += sum * sum / (sum + 12.) * .05;
  light *= (light + .02) / (light + .09) * 1.35;  // a toe, for deep blacks
  float grain = fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5;  // hides banding
  colour = vec4(sqrt(light * inversesqrt(1. + light * (light + .6))) + grain / 255., 1);
}
