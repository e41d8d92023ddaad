// Four taps. args: how far they reach; the result's opacity, or 0 to blur all four channels plainly;
// the light below which little gets through.

uniform highp sampler2D source;
passed vec2 uv;

void main() {
  vec4 mean = blurred(source, uv, args.xy);
  vec3 light = clamp(mean.rgb, 0., 12.);
  float most = max(light.r, light.b) + 1e-4;
  colour = args.z > 0. ? args.z * vec4(light * most / (most + args.w), 1) : mean;
}
