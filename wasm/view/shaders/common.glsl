// What every shader may use.

uniform vec4 args;
const float tau = 6.2831853;

float square(float x) { return x * x; }

// Four random numbers from 0 to 1 (pcg4d: Jarzynski and Olano 2020).
vec4 random(uint first, uint second) {
  uvec4 v = uvec4(first, second, first + 7u, 13u) * 1664525u + 1013904223u;
  v += v.yzxy * v.wxyz;
  v ^= v >> 16;
  v += v.yzxy * v.wxyz;
  return vec4(ivec4(v >> 8)) / 16777216.;
}

// How far a place lies behind the Nova's front, in widths of the front.
float behindFront(vec2 offset) {
  float late = square(burst * burst * burst);  // at the end it hurries past what is far off
  return calm > 0. ? 2. * burst - 1. : 12. * (.6 * burst + .6 * late - length(offset) / reach) - 1.2;
}

// 0 where the data age still holds, 1 where matter has burst out.
float swept(vec2 offset) { return burst == 1. ? 1. : smoothstep(-.5, 1., behindFront(offset)); }

float fog(vec2 offset) {
  vec2 within = step(abs(offset), vec2(.5 * side));
  return mix(square(1. - smoothstep(.2, 1., length(offset) / reach)), within.x * within.y, alone);
}

// The torus's far skin shows faintly through its near one.
float facing(Spot spot) {
  return roll == 0. ? 1. : mix(.03, 1., smoothstep(-.05, .3, dot(spot.normal, normalize(eye.xyz - spot.position))));
}

// A swirl's two trailing arms, 0 between them and 1 on them. `way` is a unit vector, `radius` 1 at the rim.
float arms(vec2 way, float radius, float turn, float seed) {
  float phase = sign(turn) * (3. + 3.5 * fract(seed * 3.7)) * log(radius + .12) - 2. * turn;
  return .5 + .5 * dot(vec2(way.x * way.x - way.y * way.y, -2. * way.x * way.y), vec2(cos(phase), sin(phase)));
}

#ifdef VERTEX
uniform highp sampler2D sprites;
const vec4 nowhere = vec4(2, 2, 2, 1);

vec4 sprite(int index, int part) { return texelFetch(sprites, ivec2((index & 511) * 2 + part, index >> 9), 0); }

// Of a quad drawn as six vertices; from -1 to 1.
vec2 quadCorner() {
  int vertex = gl_VertexID % 6;
  return vec2((50 >> vertex) & 1, (44 >> vertex) & 1) * 2. - 1.;
}

// Of a Grid; from 0 to 1.
vec2 gridCorner(float quads) {
  int across = int(quads) + 1;
  return vec2(gl_VertexID % across, gl_VertexID / across) / quads;
}

// `shift` is in cells: along columns, along rows, and up from the sheet.
vec4 clipOf(Spot spot, vec3 shift) {
  return toClip * vec4(spot.position + mat3(spot.across, cross(spot.normal, spot.across), spot.normal) * shift, 1);
}

// How much of matter's light is seen at a place.
float seen(vec2 offset, Spot spot) { return fog(offset) * facing(spot) * swept(offset); }

// A listed body's place, radius and turn.
vec4 listedBody(int index) {
  vec4 body = sprite(index, 0);
  body.z = unitRadius * pow(body.z, 1. / 3.);
  return body;
}

// Each swirl leans out of the sheet in a way of its own, never so far that it seems to turn backward.
mat3 lean(float seed) {
  vec2 axis = vec2(cos(seed), sin(seed));
  float tip = 1.1 * fract(seed * 7.13);
  vec3 first = vec3(axis, 0), second = vec3(-axis.y * cos(tip), axis.x * cos(tip), sin(tip));
  return mat3(first, second, cross(first, second));
}

// How marked the arms of a swirl of this radius are: light bodies have none.
float armed(float radius) { return smoothstep(.6, 1.3, radius); }
#else
out vec4 colour;

vec4 blurred(highp sampler2D picture, vec2 at, vec2 away) {
  vec2 across = vec2(away.x, -away.y);
  return .25 * (textureLod(picture, at + away, 0.) + textureLod(picture, at - away, 0.) +
                textureLod(picture, at + across, 0.) + textureLod(picture, at - across, 0.));
}
#endif
