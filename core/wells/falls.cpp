#include "wells/falls.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "support/maths.hpp"
#include "wells/spin.hpp"

namespace nullwell {

namespace {

// Cells. The horizon is about 1e-8 cell, so without a disc to take their orbits no bodies would fall.
constexpr double discRadius = 1;
// Of the life: long enough for a meal to be seen.
constexpr double shineTime = 1.0 / 32;

// Returns the state that is left, in doubles: as floats, its rounding alone would miss the horizon.
Relative settleInDisc(Well& well, Body& body, BodyRecord& record, const Relative& relative,
                      const Step& step) {
  const int now = static_cast<int>(step.number);
  const bool stays = record.discStep != 0 && std::abs(record.discStep) >= now - 1;
  const bool negative = stays ? record.discStep < 0 : cross(relative.offset, relative.velocity) < 0;
  record.discStep = static_cast<int16_t>(negative ? -now : now);

  const double squared = lengthSquared(relative.offset);
  const Vector radial = squared > 0
                            ? relative.offset * (glm::dot(relative.offset, relative.velocity) / squared)
                            : relative.velocity;
  const Vector lost = relative.velocity - radial;
  const double share = body.mass / (well.mass + body.mass);
  body.velocity = Vector(body.velocity) - lost * (1 - share);
  well.velocity = Vector(well.velocity) + lost * share;
  return {relative.offset, radial};
}

void swallow(Well& well, Bodies& bodies, Body& body, bool fromDisc) {
  const BodyRecord& record = bodies.record(body.id);
  // A straight plunge brings no angular momentum, and only dilutes the spin.
  well.spin = fromDisc ? spinAfterAccretion(well.mass, well.spin, body.mass, record.discStep < 0 ? -1 : 1)
                       : well.spin * maths::squared(well.mass / (well.mass + body.mass));
  join(bodies.torus(), well, well.mass, body, body.mass);
  well.mass += body.mass;
  well.metals += static_cast<double>(body.metals) + record.lockedMetals;
  well.shine += body.mass;
  ++well.falls;
  bodies.remove(body);
}

}  // namespace

double pericentre(const Relative& body, double gm) {
  const double momentumSquared = maths::squared(cross(body.offset, body.velocity));
  const double energy = lengthSquared(body.velocity) / 2 - gm / glm::length(body.offset);
  const double eccentricity = std::sqrt(std::max(0.0, 1 + 2 * energy * momentumSquared / (gm * gm)));
  return momentumSquared / (gm * (1 + eccentricity));
}

bool fallsIn(const Relative& body, double gm, double captureRadius, double flips) {
  const double distance = glm::length(body.offset);
  if (distance < captureRadius) return true;
  return distance - captureRadius <= glm::length(body.velocity) * flips &&
         glm::dot(body.offset, body.velocity) < 0 && pericentre(body, gm) < captureRadius;
}

double feedingReach(const Well& well, const Laws& laws, const Step& step, double fastest) {
  const double closing = fastest + glm::length(Vector(well.velocity));
  return std::max(discRadius, closing * step.length + laws.captureRadius(well.mass));
}

void feed(Well& well, Bodies& bodies, const Laws& laws, const Step& step, double fastest) {
  well.shine /= static_cast<float>(1 + step.length / (shineTime * laws.life));
  const double reach = feedingReach(well, laws, step, fastest);
  const Torus torus = bodies.torus();
  bodies.forEachRunNear(well.at, reach, [&](std::span<Body> run) {
    for (Body& body : run) {
      Relative relative(torus, well, body);
      const double squared = lengthSquared(relative.offset), gm = step.dilutedG * well.mass;
      if (squared > reach * reach || body.mass == 0) continue;
      const bool inDisc = squared < discRadius * discRadius && relative.boundTo(gm);
      if (inDisc) relative = settleInDisc(well, body, bodies.record(body.id), relative, step);
      if (fallsIn(relative, gm, laws.captureRadius(well.mass), step.length))
        swallow(well, bodies, body, inDisc);
    }
  });
}

}  // namespace nullwell
