// A well's mark: a dark point in a thin bright ring, and an orange disc that shines as the well feeds.

passed vec2 place;  // in radii of the mark, on the canvas
flat passed vec4 look;  // opacity, shine, a pixel in radii, the disc's turn
flat passed vec3 plane;  // the disc's normal, as the camera sees it

const float extent = 5.;

#ifdef VERTEX
void main() {
  vec4 well = sprite(gl_VertexID / 6, 0), traits = sprite(gl_VertexID / 6, 1);
  Spot spot = bend(well.xy, side, roll);
  gl_Position = clipOf(spot, vec3(0));
  float mark = (1.1 + .3 * pow(well.z, .3333)) * clamp(sqrt(pixelsPerCell / 3.5), .4, 4.5);
  float pixels = max(max(mark, min(2. * mark, 1.7 / pixelRatio)), well.w * pixelsPerCell) / gl_Position.w;
  place = extent * quadCorner();
  gl_Position.xy += place * pixels * 2. / canvas * gl_Position.w;
  plane = spot.normal * mat3(right.xyz, up.xyz, cross(up.xyz, right.xyz));
  float front = facing(spot) * swept(well.xy);
  look = vec4(front * smoothstep(0., .3, fog(well.xy)) * min(pixelsPerCell / 2., 1.), traits.x, 1. / (pixels * pixelRatio), sign(traits.y) * (clock + traits.z));
}
#else
void main() {
  float radius = length(place);
  float dark = 1. - smoothstep(1. - .7 * look.z, 1. + .7 * look.z, radius);
  float ring = exp(-square((radius - 1.1 - .4 * look.z) / (.1 + .6 * look.z))) / (1. + 2. * look.z);
  float height = dot(place, plane.xy) / max(abs(plane.z), .15);
  float inDisc = length(vec3(place, height));
  float disc = smoothstep(1., 1.6, inDisc) * square(max(1. - inDisc / extent, 0.)) / (.2 + .25 * inDisc * inDisc);
  disc *= .35 + 1.3 * arms(place / (radius + 1e-4), square(inDisc), look.w, 0.);
  float flare = look.y * square(max(1. - radius / extent, 0.)) / (.3 + radius);
  vec3 light = vec3(1.7, .95, .4) * ring * (.8 + 2. * look.y) + vec3(1., .28, .04) * disc * (1.1 + 3.5 * look.y) +
               vec3(2., 1.4, 1.) * flare;
  colour = look.x * vec4(light * (1. - dark), max(dark, .93 * (1. - smoothstep(1.5, 4.2, radius))));
}
#endif
