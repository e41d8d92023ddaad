// The other points of the bodies' swirls: gas, and stars by the body's share of them.
// args: the first sprite; log2 of the points that each has room for.

#ifdef VERTEX
void main() {
  int size = int(args.y), index = int(args.x) + (gl_VertexID >> size), point = gl_VertexID & ((1 << size) - 1);
  vec4 body = listedBody(index), traits = sprite(index, 1);
  float hottest = sunsOf(traits.w), share = abs(traits.z), seed = traits.x / 4096.;
  vec4 lot = random(uint(traits.x), uint(point) + 256u);

  // Metal-free stars are few and huge. A light body's gas is spread thin, to meet its neighbours'.
  bool metalFree = traits.z < 0., star =  fract(lot.x * 512.) < (metalFree ? .05 * share : sqrt(share));
  float radius = .02 + (star ? lot.x * mix(.7, 1.6, square(lot.x * lot.x)) : sqrt(lot.x) * (1. + .9 / body.z));
  vec3 shift = orbit(lot, radius, body.w);
  Spot spot = bend(body.xy, side, roll);
  gl_Position = clipOf(spot, body.z * (lean(seed) * shift));

  // The last points fade in as the swirl grows on screen.
  float shown = seen(body.xy, spot) * clamp((traits.y - float(point)) / (.2 * traits.y + .8), 0., 1.);
  shown *= mix(1., .2 + 2. * square(arms(shift.xy / radius, radius, body.w, seed)), armed(body.z));
  if (star) {
    // By number, most stars are far lighter than the heaviest.
    float suns = metalFree ? mix(20., hottest, lot.w) : min(hottest, .17 * pow(1.0005 - lot.w, -.77));
    shineAsStar(shown * pointLight, suns);
  } else {
    shineAsGas(shown * pointLight * (.25 + 1.5 * square(square(lot.w))));
  }
}
#endif
