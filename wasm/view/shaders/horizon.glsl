// A well to scale. Each pixel's ray is traced through the Schwarzschild metric to the accretion disc and
// on to the sky. Lengths are in horizons. With w = b/r for a ray of impact parameter b, its path is
// w'' = -w + 1.5 w²/b, which holds as well a million horizons out as at three.
// args: the horizon in cells; opacity; the sense of the spin; shine.

passed vec2 uv;

const float shadow = 2.598076;  // √27/2: rays within it fall in
const float innerEdge = 3.;     // the last stable orbit
const float nearestEye = 32.;   // from here on the lens zooms, and the eye stays

// Smooth noise that repeats after `period` along x.
float noise(vec2 at, float period) {
  vec2 cell = floor(at), t = at - cell;
  t *= t * (3. - 2. * t);
  vec4 corners = mod(cell.x + vec4(0, 1, 0, 1), period) * .1731 + (cell.y + vec4(0, 0, 1, 1)) * .3713;
  corners = fract(corners);
  corners = fract(corners * (corners * 97.31 + 31.7) * 5.3);
  return mix(mix(corners.x, corners.y, t.x), mix(corners.z, corners.w, t.x), t.y);
}

// Streaks round the disc, from -.5 to .5. They blur away as the camera rushes past, before they can flicker.
float streak(float angle, float depth, float around, float along) {
  return (noise(vec2(angle * around, depth * along), around) - .5) * (1. - smoothstep(2., 5., rush * along));
}

// Turns (w, w') through an angle: exactly for a straight ray, with gravity as kicks between the turns.
vec2 trace(vec2 w, float angle, float pull) {
  const int steps = 6;
  float h = angle / float(steps), c = cos(.5 * h), s = sin(.5 * h);
  mat2 halfTurn = mat2(c, -s, s, c);
  for (int i = 0; i < steps; i++) {
    w = halfTurn * w;
    w.y += h * pull * square(clamp(w.x, 0., 4.));
    w = halfTurn * w;
  }
  return w;
}

// The disc's light and opacity. Its streaks repeat in log r, so there is as much to see at every depth;
// the exposure follows `view`, the horizons that half the canvas spans.
vec4 disc(vec2 way, float radius, float view, float approach) {
  float depth = log(radius), across = radius / view;
  float angle = args.z * atan(way.y, way.x) / tau - .035 * clock + .3 * depth;
  float streaks = .3 * streak(angle, depth, 3., .9) + .42 * streak(angle, depth, 5., 5.) +
                  .3 * streak(angle, depth, 11., 17.) + .2 * streak(angle, depth, 19., 55.);
  // Wisps that point inward stay steady however fast the camera goes.
  float bearing = fract(angle - .3 * depth);
  streaks += .3 * smoothstep(.3, 1.5, rush) * (noise(vec2(bearing * 37., depth * .5), 37.) - .5);
  streaks = .5 + streaks * smoothstep(.01, .12, across);
  // Sparks are too small to flash, and so can show the speed.
  vec2 grid = vec2(bearing * 90., depth * 3.);
  vec4 lot = random(uint(grid.x), uint(grid.y + 99.));
  vec2 aside = fract(grid) - .5;
  float spark = step(.9, lot.x) * exp(-dot(aside * aside, vec2(200, 14))) * smoothstep(.5, 1.5, rush);
  float cover = smoothstep(innerEdge, 1.15 * innerEdge, radius) * (1. - smoothstep(.25, 1.7, across)) *
                (1. - smoothstep(.5, 1., radius / max(1. / args.x, 24.)));

  // Doppler and gravitational shift: the side that comes toward us is the brighter and whiter.
  float speed = inversesqrt(2. * max(radius - 1., 2.));
  float shift = sqrt(1. - 1.5 / max(radius, innerEdge)) / (1. - speed * approach);
  float heat = shift * shift * pow(across + .02, -1.5) * (.07 + 2.6 * streaks * streaks * streaks + 4. * spark) * (.42 + .2 * args.w);
  vec3 light = heat * vec3(1., .17, .025) + heat * heat / (1. + .1 * heat) * vec3(.3, .2, .07);
  return cover * vec4(light * cover, .9 + .1 * streaks);
}

// Stars and a band of haze, there only to show the bending.
vec3 sky(vec3 way) {
  vec2 chart = way.xy / (1. + abs(way.z));
  vec2 cell = floor(chart * 70.);
  vec4 lot = random(uint(cell.x + 99.), uint(cell.y + 99.));
  vec2 away = chart * 70. - cell - .2 - .6 * lot.xy;
  float star = pow(lot.z, 9.) * exp(-900. * dot(away, away));
  float haze = noise(chart * 5. + 9., 64.) * noise(chart * 13. + 20., 64.);
  return 5. * star * mix(vec3(1., .55, .35), vec3(.45, .65, 1.), lot.w) + vec3(.012, .02, .09) * (.05 + haze);
}

void main() {
  float perPixel = 1. / (pixelsPerCell * args.x);
  vec2 onCanvas = (uv - .5) * canvas * perPixel + 1e-12;
  float far = max(eye.w / args.x, nearestEye), view = max(.5 * length(canvas) * perPixel, 12.);
  float tangent = length(onCanvas) / far, cosine = inversesqrt(1. + tangent * tangent);
  float b = length(onCanvas) * cosine, pull = 1.5 / b;

  // The ray stays in the plane of these two: toward the eye, and out from the middle of the canvas.
  vec3 back = cross(up.xyz, right.xyz), outward = normalize(right.xyz * onCanvas.x + up.xyz * onCanvas.y);
  float crossing = atan(back.z, -outward.z);
  vec2 way = normalize(cos(crossing) * back.xy + sin(crossing) * outward.xy);
  float approach = args.z * cross(outward, back).z * b;
  vec2 w = vec2(b / far, 0);
  w.y = sqrt(1. - w.x * w.x * (1. - 1. / far));

  vec4 light = vec4(0);
  w = trace(w, crossing, pull);
  if (w.x > 0. && w.x < b) {
    light = disc(way, b / w.x, view, approach * w.x / b);
    if (b < 9.) {
      w = trace(w, .5 * tau, pull);
      if (w.x > 0. && w.x < b) light += (1. - light.a) * disc(-way, b / w.x, view, approach * w.x / b);
    }
  }
  if (b > shadow) {
    // The whole deflection, by a fit that meets both the weak and the strong limit.
    float x = shadow / b;
    float turned = atan(tangent) - (-log(1. - x) - x * (.23 + x * (.06 + .11 * x))) * .5 * (1. + cosine);
    float photonRing = exp(-square((b - shadow - perPixel) / (.025 + perPixel)));
    light.rgb += (1. - light.a) * (sky(sin(turned) * outward - cos(turned) * back) + vec3(2., 1.1, .5) * photonRing);
  }
  colour = args.y * vec4(light.rgb, 1);
}
