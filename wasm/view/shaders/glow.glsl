// Turns the haze's densities into light. args.xy: how far to blur.

uniform highp sampler2D source, mist;
passed vec2 uv;

void main() {
  vec4 density = blurred(source, uv, args.xy);  // caustics are finer than a texel, and would sparkle
  vec4 around = textureLod(mist, uv, 0.);
  float web = density.r;

  // Voids are night blue, and filaments brighter. A ridge stands out from its surroundings, however
  // faint they are, and a halo is held back so that its folds and its galaxies show.
  float local = web / (1. + around.r / 14.);
  float wall = local / (local + .6), thick = local / (local + 4.5), knot = web / (web + 40.);
  float ridge = smoothstep(.8, 2.2, web / (around.r + .03));
  vec3 light = vec3(.005, .022, .1) * wall * (.35 + wall) + vec3(.004, .035, .1) * ridge * sqrt(wall) * (1. - wall) +
               thick * thick * mix(vec3(.02, .3, .8), vec3(.5, .06, .6), knot);
  // Close up it gives way to the galaxies.
  float afar = .12 + .88 / (1. + pixelsPerCell * min(side, 64.) / 2900.);
  light *= 1.25 * dataMatter * afar;

  // Gas is warmed where matter is dense.
  float warmth = around.r / (around.r + 9.) + .25 * around.g / (around.g + .5);
  light += gas * afar * afar * warmth * warmth * mix(vec3(.45, .02, .55), vec3(.55, .09, .02), min(warmth * 1.3, 1.));

  // Just after the Nova all gas is hot, and its glow shows the first ripples.
  float ember = exp(-time / life * 55.);
  float ripple = square(square(web / (web + 1.))) * 5.;
  light *= 1. - gas * ember;
  light += gas * ember * ripple * mix(vec3(.5, .03, .1), vec3(1.1, .36, .06), ember * min(ripple * 1.5, 1.3));

  vec3 discs = density.gba * inversesqrt(1. + 4. * around.gba + .5 * density.gba);
  light += discs.x * vec3(1., .27, .025) * sqrt(afar) + discs.y * vec3(.2, 1.5, 4.) + discs.z * vec3(.95, .62, .3) * afar;
  colour = vec4(light, 0);
}
