// The cells as beads of glowing glass that run together, over their own glow; and the Nova's front.
// args.x: the grid's quads.

passed vec2 offset;
passed vec3 toEye;  // along columns, along rows, and up from the sheet
passed float front;

#ifdef VERTEX
void main() {
  offset = mix(sight.xy, sight.zw, gridCorner(args.x));
  Spot spot = bend(offset, side, roll);
  toEye = (eye.xyz - spot.position) * mat3(spot.across, cross(spot.normal, spot.across), spot.normal) / eye.w;
  front = facing(spot);
  gl_Position = clipOf(spot, vec3(0));
}
#else
uniform highp sampler2D cells, halo;

// About equally luminous, so that a change of tone is no flash.
const vec3 warm = vec3(1., .36, .055), cool = vec3(.05, .5, 1.25), restless = vec3(.55, .1, .62);
const vec3 lamp = vec3(-.42, -.56, .71);

vec3 tint(vec2 tones) { return tones.x * warm + tones.y * cool; }

// Every term is in proportion to what shows of the cells, so none can sharpen a smoothed flicker.
vec3 beads(vec2 place, vec4 glow, float sharpness) {
  ivec2 first = ivec2(floor(place - .5));
  int mask = int(side) - 1;
  vec3 a = texelFetch(cells, first & mask, 0).xyz, b = texelFetch(cells, (first + ivec2(1, 0)) & mask, 0).xyz;
  vec3 c = texelFetch(cells, (first + ivec2(0, 1)) & mask, 0).xyz, d = texelFetch(cells, (first + 1) & mask, 0).xyz;
  vec2 along = fract(place - .5), ease = along * along * (3. - 2. * along);
  vec3 here = mix(mix(a, b, ease.x), mix(c, d, ease.x), ease.y);
  vec4 corners = vec4(a.x + a.y, b.x + b.y, c.x + c.y, d.x + d.y);
  float most = max(max(corners.x, corners.y), max(corners.z, corners.w)) + 1e-4;
  float amount = here.x + here.y + 1e-4, height = amount / most;
  vec2 slope = mix(corners.yz - corners.xx, corners.ww - corners.zy, ease.yx) * 6. * along * (1. - along) / most;

  float soft = mix(.4, .05, sharpness);
  float body = most * smoothstep(.42 - soft, .42 + soft, height);
  float rim = square(clamp(1.75 * (1. - height), 0., 1.));
  float seam = 4. * here.x * here.y / (amount * amount);
  vec2 inCell = fract(place) - .5;
  float core = square(max(1. - 4.2 * dot(inCell, inCell), 0.));
  float gleam = square(square(max(dot(normalize(vec3(-slope * rim - inCell * core * 3., .6)), lamp), 0.)));

  // A wide domain is deep and dark within, and bright toward its shore.
  float depth = square(glow.x + glow.y - 1.6 * min(glow.x, glow.y));
  vec3 hue = tint(here.xy / amount);
  hue = mix(hue, hue * hue * vec3(.9, .8, .8), .7 * depth);
  float light = (1. - .72 * depth) * (1. + 1.1 * glow.w) * mix(.75, .3 + 1.5 * core, sharpness) + .7 * rim * sharpness;
  return .62 * body * (hue * light + .3 * square(gleam) * sharpness * (hue + .5) + .12 * seam * restless);
}

void main() {
  float behind = burst > 0. && burst < 1. ? behindFront(offset) : 0.;
  float shock = burst > 0. && burst < 1. ? (1. - calm) * exp(-3. * behind * behind) * (1. - burst * burst) : 0.;
  vec2 place = vec2(target) * (side / 4294967296.) + offset;
  place -= offset / (length(offset) + .1 * reach) * shock * .045 * reach;

  vec2 beyond = abs(offset - outline.xy) - outline.zw;
  float outlined = outline.z > 0. ? 1. - smoothstep(0., 2., max(beyond.x, beyond.y)) : 0.;
  float strength = field * max(mix(1., lateField, swept(offset)), .6 * outlined);
  float cellPixels = pixelsPerCell * pixelRatio;

  vec3 light;
  if (strength < .05) {
    light = tint(textureLod(cells, place / side, -log2(.5 * cellPixels)).xy) * vec3(.1, .2, .3);
  } else {
    vec4 glow = textureLod(halo, place / side, 0.);
    vec2 sunk = place - toEye.xy / max(toEye.z, .3) * (2. + side / 32.);
    light = .05 * tint(textureLod(halo, sunk / side, 0.).xy) * vec3(.7, .35, 1.) + .1 * glow.z * restless;
    if (cellPixels > 1.4) {
      light += beads(place, glow, smoothstep(1.5, 7., cellPixels));
    } else {
      light += .45 * tint(textureLod(cells, place / side, .5 - log2(cellPixels)).xy) *
               (1. - .72 * square(glow.x + glow.y)) * (1. + 1.1 * glow.w);
    }
  }
  light = light * strength * (1. + 7. * shock) + vec3(1.5, .75, .4) * shock * shock * shock;
  // The torus's own skin, seen best at its edges.
  light += roll * vec3(.012, .022, .07) * (.1 + square(square(1. - abs(normalize(toEye).z))) * 6.);
  colour = vec4(light * front * (roll > 0. ? 1. : fog(offset)), 0);
}
#endif
