// One step down or up the bloom's pyramid. args: how far the taps reach; the result's opacity.

uniform highp sampler2D source;
passed vec2 uv;

void main() {
  vec2 across = vec2(args.x, -args.y);
  vec4 sum = textureLod(source, uv + args.xy, 0.) + textureLod(source, uv - args.xy, 0.) +
             textureLod(source, uv + across, 0.) + textureLod(source, uv - across, 0.);
  colour = args.z * vec4(min(.25 * sum.rgb, 24.), 1);
}
