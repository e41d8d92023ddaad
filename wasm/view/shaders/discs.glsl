// A body's accretion disc and the glow of its stars, as densities in the haze.

passed vec2 place;  // in radii
flat passed vec4 shares;
flat passed vec3 pattern;  // its turn, its seed and how marked its arms are

#ifdef VERTEX
void main() {
  vec4 body = listedBody(gl_VertexID / 6), traits = sprite(gl_VertexID / 6, 1);
  // A disc too small to see is drawn larger and fainter; one that fills the canvas gives way to its points.
  float radius = max(body.z, 2. / (pixelsPerCell * min(pixelRatio, 1.5)));
  float near = 1. - smoothstep(.5, 2., body.z * pixelsPerCell / min(canvas.x, canvas.y));
  Spot spot = bend(body.xy, side, roll);
  float light = traits.y * seen(body.xy, spot) * square(body.z / radius) * near * square(body.z) / (square(body.z) + 1.6) * 2.;
  shares = light * vec4(0, gas * (1. - traits.w), gas * traits.w, stars * 1.5 * sqrt(traits.z));
  pattern = vec3(body.w, traits.x / 4096., max(armed(body.z), traits.w));
  place = 1.5 * quadCorner();
  gl_Position = light > 0. ? clipOf(spot, lean(pattern.y) * vec3(place * radius, 0)) : nowhere;
}
#else
void main() {
  float radius = length(place) + 1e-4, edge = max(1. - radius / 1.5, 0.);
  float arm = mix(.5, square(arms(place / radius, radius, pattern.x, pattern.y)), pattern.z * smoothstep(.05, .35, radius));
  float disc = edge * edge * (.1 + 1.8 * arm) / (1. + mix(22., 5., pattern.z) * radius * radius);
  colour = shares * vec4(0, disc, disc, edge * edge * (.6 * disc + .025 / (radius * radius + .008)));
}
#endif
