// What the two shaders of bodies' points share: a point's orbit, and its light as gas or as a star.

flat passed vec3 light;
flat passed float sharpness;

#ifdef VERTEX
uniform highp sampler2D mist;

// Where a point is, in its body's radii. It keeps a Kepler orbit: ω goes as r^-1.5.
vec3 orbit(vec4 lot, float radius, float turn) {
  float angle = tau * lot.y + turn * inversesqrt(radius * radius * radius + .004);
  return vec3(radius * vec2(cos(angle), sin(angle)), (lot.z - .5) * (.1 + .35 * radius * radius));
}

float sunsOf(float hottest) { return exp2(hottest / 20. - 4.); }  // as a frame spells it

vec4 mistHere() { return textureLod(mist, gl_Position.xy / gl_Position.w * .5 + .5, 0.); }

// Makes the point `width` CSS pixels across, or else larger and fainter.
void shine(vec3 brightness, float width) {
  gl_PointSize = clamp(width * pixelRatio, 2., 48.);
  light = brightness * square(width * pixelRatio / gl_PointSize);
  sharpness = min(square(gl_PointSize - 2.) * .9, 42.);
  if (light.b <= 0.) gl_Position = nowhere;
}

// Gas is dark and cold in the voids, and warmer the denser Data Matter is round it.
void shineAsGas(float shown) {
  vec4 density = mistHere();
  float heat = density.r / (density.r + 3.), glare = 1. + .05 * density.r + 2. * density.g;
  shine(gas * shown * mix(vec3(.16, .45, 1.), vec3(1.2, .36, .12), heat) * (.11 + .7 * heat) / glare, 2.);
}

// A main-sequence star, a little more vivid than to the eye. In a galaxy's glare it is dimmed, or the
// galaxy would burn out white.
void shineAsStar(float shown, float suns) {
  float hot = log2(suns);
  vec3 hue = mix(vec3(1., .15, .05), vec3(1., .72, .36), smoothstep(-2.2, .3, hot));
  hue = mix(mix(hue, vec3(.75, .82, 1.), smoothstep(0., 1.5, hot)), vec3(.1, .36, 1.6), smoothstep(1., 4., hot));
  float nearness = clamp(pixelsPerCell / 8., .05, 6.), magnitude = exp2(.4 * hot);
  float giant = smoothstep(4., 6., hot);  // the first stars must stand out from the gas that bore them
  float glare = 1. + 7. * mistHere().a / (1. + magnitude);
  shine(stars * shown * hue * (.35 + 1.3 * magnitude) * min(nearness * (1. + giant), 1.) / glare,
        1.6 + (2.2 + 1.7 * giant) * magnitude * pow(nearness, .3));
}
#else
void main() {
  vec2 away = 2. * gl_PointCoord - 1.;
  float far = dot(away, away);
  colour = vec4(light * square(max(1. - far, 0.)) / (1. + sharpness * far), 0);
}
#endif
