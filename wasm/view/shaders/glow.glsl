// Turns the haze's densities into light. args.xy: a texel of the haze.

uniform highp sampler2D haze;
passed vec2 uv;

void main() {
  vec4 density = textureLod(haze, uv, 0.);
  float web = density.r;
  // Voids are night blue, walls and filaments brighter, and haloes violet.
  float thick = web / (web + 3.), knot = web / (web + 40.);
  vec3 light = dataMatter * (vec3(.004, .01, .045) * web / (web + .5) + vec3(.02, .1, .36) * thick * thick +
                             vec3(.55, .12, .3) * knot * thick);

  // Just after the Nova all gas is hot, and its glow shows the first ripples.
  float ember = exp(-time / life * 42.);
  float ripple = square(square(web / (web + 1.))) * 5.;
  light *= 1. - ember;
  light += gas * ember * ripple * mix(vec3(.4, .03, .07), vec3(.9, .3, .06), ember * min(ripple * 1.5, 1.3));

  vec3 discs = density.gba / sqrt(1. + .4 * density.gba);
  light += discs.x * vec3(.7, .2, .04) + discs.y * vec3(.1, .75, 2.2) + discs.z * vec3(1., .74, .5);
  colour = vec4(light, 0);
}
