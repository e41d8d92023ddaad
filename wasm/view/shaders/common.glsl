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
  return calm > 0. ? 2. * burst - 1. : 9. * (burst * (1.5 - .5 * burst) - length(offset) / reach) + 4. * burst - 1.;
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
  float phase = sign(turn) * 4.6 * log(radius + .12) - 2. * turn + seed;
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

// Where a point of a swirl is, in radii. It keeps a Kepler orbit: ω goes as r^-1.5.
vec3 orbit(vec4 lot, float radius, float turn) {
  float angle = tau * lot.y + turn * inversesqrt(radius * radius * radius + .004);
  return vec3(radius * vec2(cos(angle), sin(angle)), (lot.z - .5) * (.12 + .5 * radius * radius * radius));
}

// Sizes a point that is `width` CSS pixels across, and gives what its light must be scaled by.
float sizePoint(float width) {
  gl_PointSize = clamp(width * pixelRatio, 2., 48.);
  return square(width * pixelRatio / gl_PointSize);
}

// The light of a point of gas where Data Matter has this density: gas in the voids is dark and cold.
uniform highp sampler2D haze;
vec3 gasLight() {
  float density = textureLod(haze, gl_Position.xy / gl_Position.w * .5 + .5, 0.).r;
  float heat = density / (density + 5.);
  return gas * mix(vec3(.1, .2, .55), vec3(1., .42, .34), heat) * (.02 + heat * (1. - .7 * heat));
}
#else
out vec4 colour;
#endif
