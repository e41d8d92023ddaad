// A body's accretion disc and the glow of its stars, as densities in the haze.

passed vec2 place;  // in radii
flat passed vec4 shares;
flat passed vec2 pattern;

#ifdef VERTEX
void main() {
  vec4 body = sprite(gl_VertexID / 6, 0), traits = sprite(gl_VertexID / 6, 1);
  // A disc too small to see is drawn larger and fainter; one that fills the canvas gives way to its points.
  float radius = max(body.z, 2. / (pixelsPerCell * min(pixelRatio, 1.5)));
  float near = 1. - smoothstep(.5, 2., body.z * pixelsPerCell / min(canvas.x, canvas.y));
  Spot spot = bend(body.xy, side, roll);
  float light = traits.y * seen(body.xy, spot) * square(body.z / radius) * near * sqrt(body.z);
  shares = light * vec4(0, gas * (1. - traits.w), gas * traits.w, stars * sqrt(traits.z));
  pattern = vec2(body.w, mod(traits.x, tau));
  place = 1.5 * quadCorner();
  gl_Position = light > 0. ? clipOf(spot, vec3(place * radius, 0)) : nowhere;
}
#else
void main() {
  float radius = length(place) + 1e-4, edge = max(1. - radius / 1.5, 0.);
  float arm = mix(.5, square(arms(place / radius, radius, pattern.x, pattern.y)), smoothstep(.05, .35, radius));
  float disc = edge * edge * edge * (.25 + 1.5 * arm);
  colour = shares * vec4(0, disc, disc, edge * edge * (.25 * disc + .02 / (radius * radius + .008)));
}
#endif
