// Rolls the sheet into its torus, with the target on top. Read as GLSL and as C++, so that taps agree
// with the picture.

struct Spot {
  vec3 position;
  vec3 normal;
  vec3 across;  // the way in which columns count up
};

Spot bend(vec2 offset, float width, float rolled) {
  Spot spot;
  spot.position = vec3(offset, 0.f);
  spot.normal = vec3(0.f, 0.f, 1.f);
  spot.across = vec3(1.f, 0.f, 0.f);
  if (rolled == 0.f) return spot;

  // The tube closes a little before the ring.
  float tubeCurl = max(min(1.5f * rolled, 1.f), 0.002f);
  float ringCurl = max(rolled * rolled, 0.002f);
  float tube = width * mix(0.15915f, 0.135f, rolled) / tubeCurl;
  float ring = width * mix(0.15915f, 0.31f, rolled) / ringCurl;
  vec2 angle = 6.2831853f * offset / width * vec2(ringCurl, tubeCurl);
  vec2 sine = sin(angle);
  vec2 cosine = cos(angle);
  float outward = ring + tube * sine.y;
  spot.position = vec3(outward * sine.x, outward * cosine.x - ring, tube * (cosine.y - 1.f));
  spot.normal = vec3(sine.y * sine.x, sine.y * cosine.x, cosine.y);
  spot.across = vec3(cosine.x, -sine.x, 0.f);
  return spot;
}
