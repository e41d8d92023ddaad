#include "stars/galaxy.hpp"

#include <algorithm>
#include <array>

#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr double edgeContrast = 6;  // the mean density inside a galaxy's edge, times the universe's
constexpr int widestRadius = 16;    // cells
constexpr double coreRadius = 2;    // cells: a point climbs to the centre of mass within it
constexpr int climbs = 8;

template <class Visit>
void forEachWithin(Bodies& bodies, Point centre, double radius, const Visit& visit) {
  bodies.forEachRunNear(centre, radius, [&](std::span<Body> run) {
    for (const Body& body : run) {
      const Vector offset = bodies.torus().offset(centre, body.at);
      if (body.mass > 0 && lengthSquared(offset) < radius * radius) visit(body, offset);
    }
  });
}

Point climbToPeak(Bodies& bodies, Point at, double reach) {
  // Start from the body that is heaviest for its distance, so that a near miss still finds a small clump.
  const Point tapped = at;
  double best = 0;
  forEachWithin(bodies, tapped, reach, [&](const Body& body, Vector offset) {
    const double draw = body.mass / (1 + lengthSquared(offset));
    if (draw > best) best = draw, at = body.at;
  });
  for (int i = 0; i < climbs && best > 0; ++i) {
    double mass = 0;
    Vector moment(0);
    forEachWithin(bodies, at, coreRadius, [&](const Body& body, Vector offset) {
      mass += body.mass;
      moment += offset * static_cast<double>(body.mass);
    });
    at = bodies.torus().moved(at, moment / mass);
  }
  return at;
}

int edgeRadius(Bodies& bodies, const Laws& laws, Point centre) {
  const int widest = std::min(widestRadius, laws.side / 2);
  std::array<double, widestRadius + 1> rings{};
  forEachWithin(bodies, centre, widest, [&](const Body& body, Vector offset) {
    rings[static_cast<int>(glm::length(offset))] += body.mass;
  });
  int edge = 0;
  double mass = 0;
  for (int radius = 1; radius <= widest; ++radius) {
    mass += rings[radius - 1];
    const bool dense = mass > edgeContrast * laws.meanDensity * maths::pi * radius * radius;
    if (dense) edge = radius;
    if (!dense && radius > coreRadius) break;
  }
  return edge;
}

}  // namespace

std::optional<Galaxy> galaxyNear(Bodies& bodies, const Laws& laws, Point near, double reach) {
  const Torus& torus = bodies.torus();
  const Point peak = climbToPeak(bodies, near, std::clamp<double>(reach, coreRadius, widestRadius));
  Galaxy galaxy;
  galaxy.radius = edgeRadius(bodies, laws, peak);
  if (galaxy.radius == 0 || glm::length(torus.offset(near, peak)) > galaxy.radius + reach)
    return std::nullopt;

  Vector moment(0), momentum(0);
  float heaviest = 0;
  forEachWithin(bodies, peak, galaxy.radius, [&](const Body& body, Vector offset) {
    const double mass = body.mass;
    galaxy.mass += mass;
    galaxy.gas.add(body);
    galaxy.spin += bodies.record(body.id).spin + mass * cross(offset, body.velocity);
    moment += mass * offset;
    momentum += mass * Vector(body.velocity);
    if (body.mass > heaviest) heaviest = body.mass, galaxy.heaviest = body.id;
  });
  galaxy.at = torus.moved(peak, moment / galaxy.mass);
  galaxy.spin -= cross(moment, momentum) / galaxy.mass;
  return galaxy;
}

}  // namespace nullwell
