// A point that grows as it fades, with a shell for the greater events.

passed vec2 place;
flat passed vec4 look;
flat passed float age;

#ifdef VERTEX
void main() {
  vec4 flash = sprite(gl_VertexID / 6, 0);
  Spot spot = bend(flash.xy, side, roll);
  age = flash.w;
  look = sprite(gl_VertexID / 6, 1);
  look.rgb *= seen(flash.xy, spot) * square(1. - age) * smoothstep(-.02, .08, age);
  place = quadCorner();
  // Held small on screen at any zoom, so that it never counts as a large flash.
  float pixels = flash.z * clamp(sqrt(pixelsPerCell / 5.), .5, 1.7) * (.35 + .65 * sqrt(age));
  gl_Position = clipOf(spot, vec3(place * pixels / pixelsPerCell, 0));
}
#else
void main() {
  float far = dot(place, place), edge = max(1. - far, 0.);
  float shell = look.a * edge * square(square(far)) * far * 6.;
  colour = vec4(look.rgb * (edge * edge * 2. / (1. + (14. + 500. * look.a) * far) + shell), 0);
}
#endif
