// The first point of every body's swirl, straight from the frame: its heaviest star, or else gas.
// An instance is a repeat of the sheet.
// args: repeats across; points for each cell of mass; how many this one may stand for; a rim's turn.

#ifdef VERTEX
layout(location = 0) in uvec4 body;  // x, y, drift, id
layout(location = 1) in uvec2 traits;  // mass; starShare, hottest, mergers and flags

void main() {
  vec2 drift = vec2(ivec2(body.z << 16, body.z) >> 16);
  vec2 offset = vec2(ivec2(body.xy - target)) * (side / 4294967296.) - drift * rewind;
  int across = int(args.x);
  offset += side * (ceil((sight.xy - offset) / side) + vec2(gl_InstanceID % across, gl_InstanceID / across));

  float mass = uintBitsToFloat(traits.x), hottest = float(traits.y >> 8 & 255u);
  vec4 lot = random(body.w, traits.y >> 16 & 255u);
  float turn = (traits.y & 0x2000000u) != 0u ? args.w : -args.w;
  Spot spot = bend(offset, side, roll);
  float radius = hottest > 0. ? .1 + .6 * lot.x : 2. * sqrt(lot.x);
  gl_Position = clipOf(spot, unitRadius * pow(mass, 1. / 3.) * orbit(lot, radius, turn));

  // Where there are more bodies than points, a fixed share of them shows, the bright ones first.
  float shown = seen(offset, spot) * clamp(8. * (args.y * mass * (1. + .04 * hottest) - lot.w), 0., 1.);
  if (hottest > 0.) {
    shineAsStar(shown, sunsOf(hottest));
  } else {
    shineAsGas(shown * pointLight * sqrt(clamp(args.y * mass, 1., args.z)) * (.3 + square(lot.z)));
  }
}
#endif
