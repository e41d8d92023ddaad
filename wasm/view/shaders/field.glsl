// The cells as beads of glowing glass over their own glow; and the Nova's front.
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

const vec3 restless = vec3(.3, .03, .6), emptyCell = vec3(.004, .006, .02);

// Each tone runs from a deep ember to near white. They are about equally luminous, so that a change of
// tone is no flash.
vec3 tint(vec2 energy) {
  vec2 hot = energy * energy / (1. + .6 * energy);
  return energy.x * vec3(1.05, .17, .09) + hot.x * vec3(.45, .68, .05) + energy.y * vec3(.04, .26, 1.3) +
         hot.y * vec3(.06, .72, .3);
}

// A domain is deep and dark within, and burns along its shore.
vec2 energy(vec2 tones, vec4 glow) {
  vec2 shore = max(tones - glow.xy * (1. - .25 * glow.z), 0.);
  vec2 burn = shore * (.55 + 2.6 * shore) / (1. + shore * shore);
  return (.05 * tones + burn) * (1. + 1.7 * glow.w) * (1. - .9 * min(glow.x, glow.y));
}

// A cell as a bead of glass, the larger the brighter.
vec3 bead(vec2 place, vec4 glow, float cellPixels) {
  vec2 own = energy(texelFetch(cells, ivec2(floor(place)) & (int(side) - 1), 0).xy, glow);
  float radius = .2 + .27 * smoothstep(0., .7, own.x + own.y);
  vec2 within = (fract(place) - .5) / radius, glint = within + vec2(.3, .38);
  float far = dot(within, within), edge = 1.6 / (cellPixels * radius + .01);
  float glass = .75 + .7 * square(far) + .45 * dot(within, vec2(.6, .8)) + 2.2 / (1. + 30. * dot(glint, glint));
  return (tint(own * glass) + emptyCell * glass) * (1. - smoothstep(1. - edge, 1. + edge, far));
}

vec3 faint(vec2 tones) { return lateField * (tones.x * vec3(.12, .06, .3) + tones.y * vec3(.01, .12, .3)); }

vec3 bright(vec2 place, vec2 tones, float cellPixels) {
  vec4 glow = textureLod(halo, place / side, 0.);
  vec2 sunk = place - toEye.xy / max(toEye.z, .3) * (1. + side / 20.);
  vec2 below = textureLod(halo, sunk / side, 0.).xy;
  float beaded = smoothstep(2.2, 7., cellPixels), wall = square(square(4. * tones.x * tones.y));
  return (tint(energy(tones, glow)) + wall * vec3(1.5, 1.25, 1.2)) * (1. - .72 * beaded) +
         beaded * bead(place, glow, cellPixels) + below.x * vec3(.03, .002, .03) +
         below.y * vec3(.002, .016, .07) + .08 * glow.z * restless;
}

void main() {
  vec2 place = vec2(target) * (side / 4294967296.) + offset;
  float cellPixels = pixelsPerCell * pixelRatio * gl_FragCoord.w;
#ifdef FAINT
  vec3 light = field * faint(textureLod(cells, place / side, -log2(cellPixels)).xy);
#else
  // The front melts the beads, and pushes what is left of them outward.
  float shock = burst > 0. ? (1. - calm) * exp(-3. * square(behindFront(offset))) : 0.;
  shock *= 1. - smoothstep(.8, 1., burst);
  place -= offset / (length(offset) + .1 * reach) * shock * .012 * reach;
  vec2 tones = textureLod(cells, place / side, -log2(cellPixels)).xy;
  vec2 beyond = abs(offset - outline.xy) - outline.zw;
  float outlined = 1. - smoothstep(.3, 1., max(beyond.x, beyond.y));
  // An outline is a spotlight: it dims the rest of the field, and lifts its own part out from under matter.
  float shown = lateField == 1. ? 1. : 1. - swept(offset);
  if (outline.z > 0.) shown = mix(.4 * shown, .7 + .3 * shown, outlined);
  vec3 light = field * mix(faint(tones), bright(place, tones, cellPixels * (1. - shock)), shown);
  float edge = pow(shock, 150.);
  light = light * (1. + 4. * shock) + vec3(1.8, .4, .08) * square(shock * shock) * (1. - .8 * shown) + vec3(2., 2.4, 3.2) * edge;
#endif
  // The torus's own skin, seen best at its edges.
  light += roll * vec3(.008, .02, .09) * (.08 + square(square(1. - abs(normalize(toEye).z))) * 7.);
  colour = vec4(light * front * (roll > 0. ? 1. : fog(offset)), 0);
}
#endif
