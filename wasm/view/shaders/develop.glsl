// Adds the bloom, and maps unbounded light to the display.

uniform highp sampler2D source, bloom;
passed vec2 uv;

const vec3 night = vec3(.0002, .0003, .0012);
const float bloomShare = .3;

void main() {
  vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
  // Bloom would grey a well's shadow, so the darkest pixels take less of it.
  light += bloomShare * textureLod(bloom, uv, 0.).rgb * min(.12 + 40. * (light.r + light.b), 1.) + night;
  // Bright light spills into the other channels, as on film, and so goes white.
  float sum = light.r + light.g + light.b;
  light += sum * sum / (sum + 6.) * .06;
  light = light * (1. + .5 * light);
  float grain = fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5;  // hides banding
  colour = vec4(sqrt(light / (1. + light)) + grain / 255., 1);
}
