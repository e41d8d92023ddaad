// A patch of Data Matter's sheet. A quadratic spline runs through the particles' displacements, and the
// density is how far it has squeezed the lattice: one over its Jacobian.
// args: the grid's quads; particles along a patch; along the lattice; between those that are read.

passed vec2 offset;
passed float area;
passed float front;

#ifdef VERTEX
uniform highp isampler2D source;

vec2 displacement(ivec2 start) {
  int lattice = int(args.z);
  ivec4 particle = texelFetch(source, start & (lattice - 1), 0);
  ivec2 moved = ((particle.xy - start * (65536 / lattice)) << 16) >> 16;
  return vec2(moved) * (side / 65536.) - vec2(particle.zw) * rewind;
}

void main() {
  vec4 piece = sprite(gl_InstanceID, 0);
  vec2 start = piece.xy + gridCorner(args.x) * args.y;
  vec2 nearest = floor(start / args.w + .5), t = start / args.w - nearest;
  vec3 weightX = vec3(.5 * square(.5 - t.x), .75 - t.x * t.x, .5 * square(.5 + t.x));
  vec3 weightY = vec3(.5 * square(.5 - t.y), .75 - t.y * t.y, .5 * square(.5 + t.y));
  vec3 slopeX = vec3(t.x - .5, -2. * t.x, t.x + .5), slopeY = vec3(t.y - .5, -2. * t.y, t.y + .5);

  int stride = int(args.w);
  ivec2 middle = ivec2(nearest) * stride;
  ivec2 next = ivec2(stride, 0), above = middle - next.yx, below = middle + next.yx;
  mat3x2 top = mat3x2(displacement(above - next), displacement(above), displacement(above + next));
  mat3x2 level = mat3x2(displacement(middle - next), displacement(middle), displacement(middle + next));
  mat3x2 bottom = mat3x2(displacement(below - next), displacement(below), displacement(below + next));
  mat3x2 row = top * weightY.x + level * weightY.y + bottom * weightY.z;
  mat3x2 rowSlope = top * slopeY.x + level * slopeY.y + bottom * slopeY.z;

  float spacing = side / args.z;
  offset = piece.zw + start * spacing + row * weightX;
  area = determinant(mat2(1) + mat2(row * slopeX, rowSlope * weightX) / (spacing * args.w));
  Spot spot = bend(offset, side, roll);
  front = facing(spot) * swept(offset) * (alone > 0. ? 1. : fog(offset));
  gl_Position = clipOf(spot, vec3(0));
}
#else
  

void main() {
  // A caustic's true density is infinite; it is softened as far as the grid's coarseness calls for.
  float thinnestFold = clamp(.2 * args.y / args.x, .035, .16);
  float density = inversesqrt(area * area + thinnestFold * thinnestFold);
  // In a sliver of a triangle, interpolation may stray below 0.
  colour = vec4(density * max(front, 0.) * (alone > 0. ? fog(offset) : 1.), 0, 0, 0);
}
#endif
