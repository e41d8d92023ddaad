// A segment of a mark, in a dark casing that keeps it legible on any sky.

passed float aside;  // CSS pixels from its middle
flat passed vec4 ink;

#ifdef VERTEX
void main() {
  vec4 ends = sprite(gl_VertexID / 6, 0);
  vec2 corner = quadCorner(), along = normalize(ends.zw - ends.xy);
  ink = sprite(gl_VertexID / 6, 1);
  aside = corner.y * (2. + 1. / pixelRatio);
  vec2 pixel = mix(ends.xy, ends.zw, .5 + .5 * corner.x) + vec2(-along.y, along.x) * aside;
  gl_Position = vec4((2. * pixel / canvas - 1.) * vec2(1, -1), 0, 1);
}
#else
void main() {
  vec2 cover = clamp((vec2(.75, 2.) - abs(aside)) * pixelRatio + .5, 0., 1.);
  colour = ink.a * vec4(ink.rgb * cover.x, max(cover.x, .45 * cover.y));
}
#endif
