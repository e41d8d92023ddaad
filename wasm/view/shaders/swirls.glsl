// The points of the bodies' swirls: gas, and stars in the body's own share. The first is its heaviest star.
// args: the first sprite; log2 of the points that each has room for.

flat passed vec3 light;
flat passed float sharpness;

#ifdef VERTEX
// The colour of a main-sequence star, a little more vivid than the eye's.
vec3 starColour(float suns) {
  float hot = log2(suns);
  vec3 small = mix(vec3(1., .16, .07), vec3(1., .8, .5), smoothstep(-2.5, .2, hot));
  return mix(mix(small, vec3(.8, .85, 1.), smoothstep(0., 1.5, hot)), vec3(.22, .42, 1.3), smoothstep(1., 4.5, hot));
}

void main() {
  int size = int(args.y), index = int(args.x) + (gl_VertexID >> size), point = gl_VertexID & ((1 << size) - 1);
  vec4 body = sprite(index, 0), traits = sprite(index, 1);
  float hottest = traits.w, share = abs(traits.z);
  vec4 lot = random(uint(traits.x), uint(point) + 1u);
  vec4 fate = fract(lot * 512.);

  bool first = point == 0, metalFree = traits.z < 0.;
  bool star = hottest > 0. && (first || fate.x < (metalFree ? .15 * share : sqrt(share)));
  float radius = lot.x * mix(.45, 1.35, lot.x * lot.x) * (star ? 1. : 1.2) + .02;
  vec3 shift = orbit(lot, radius, body.w);
  Spot spot = bend(body.xy, side, roll);
  gl_Position = clipOf(spot, body.z * shift);

  // The last points fade in as the swirl grows on screen.
  float shown = first ? 1. : clamp((traits.y - float(point)) / (.2 * traits.y), 0., 1.);
  float arm = arms(shift.xy / radius, radius, body.w, mod(traits.x, tau));
  shown *= seen(body.xy, spot) * (first ? 1. : .3 + 1.4 * arm * arm);
  if (star) {
    // By number, most stars are far lighter than the heaviest.
    float suns = first ? hottest : metalFree ? mix(20., hottest, lot.w) : min(hottest, .16 * pow(1.001 - lot.w, -.75));
    float magnitude = pow(suns, .3) * clamp(sqrt(pixelsPerCell / 9.), .62, 1.5);
    float width = 2. + 2.6 * magnitude;
    light = stars * starColour(suns) * shown * sizePoint(width) * (.3 + 1.5 * magnitude);
    sharpness = min(square(gl_PointSize) * .3, 22.);
  } else {
    light = gasLight() * shown * sizePoint(2.) * (.3 + square(lot.w)) * (first ? 0. : 1.);
    sharpness = 0.;
  }
  if (light.b == 0.) gl_Position = nowhere;
}
#else
void main() {
  vec2 away = 2. * gl_PointCoord - 1.;
  float far = dot(away, away);
  colour = vec4(light * square(max(1. - far, 0.)) / (1. + sharpness * far), 0);
}
#endif
