// The first point of every body's swirl, straight from the frame. An instance is a repeat of the sheet.
// args: repeats across; points for each cell of mass; the radius of a body of mass 1; its rim's turn.

flat passed vec3 light;

#ifdef VERTEX
layout(location = 0) in uvec4 body;  // x, y, drift, id
layout(location = 1) in float mass;

void main() {
  vec2 drift = vec2(ivec2(body.z << 16, body.z) >> 16);
  vec2 offset = vec2(ivec2(body.xy - target)) * (side / 4294967296.) - drift * rewind;
  int across = int(args.x);
  offset += side * (ceil((sight.xy - offset) / side) + vec2(gl_InstanceID % across, gl_InstanceID / across));

  vec4 lot = random(body.w, 0u);
  Spot spot = bend(offset, side, roll);
  gl_Position = clipOf(spot, args.z * orbit(lot, sqrt(lot.x) * 1.3, args.w));
  float kept = clamp(8. * (args.y * mass - lot.w), 0., 1.);
  light = gasLight() * kept * seen(offset, spot) * sizePoint(2.) * (.3 + square(lot.z));
  if (kept == 0.) gl_Position = nowhere;
}
#else
void main() {
  vec2 tent = 1. - abs(2. * gl_PointCoord - 1.);
  colour = vec4(light * tent.x * tent.y, 0);
}
#endif
