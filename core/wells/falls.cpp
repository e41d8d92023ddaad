#include "wells/falls.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "support/maths.hpp"
#include "wells/sighting.hpp"
#include "wells/spin.hpp"

namespace nullwell {

namespace {

// Cells. The horizon is about 1e-8 cell, so without a disc to take their orbits no bodies would fall.
constexpr double discRadius = 1;
// Of the life: long enough for a meal to be seen.
constexpr double shineTime = 1.0 / 32;

// Keeps the rounding of floats from screening out a body that the exact test would take.
constexpr double screenMargin = 1.0001;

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
  const auto test = [&](Body& body) {
    Relative relative(torus, well, body);
    const double gm = step.dilutedG * well.mass;
    const bool inDisc = lengthSquared(relative.offset) < discRadius * discRadius && relative.boundTo(gm);
    if (inDisc) relative = settleInDisc(well, body, bodies.record(body.id), relative, step);
    if (fallsIn(relative, gm, laws.captureRadius(well.mass), step.length))
      swallow(well, bodies, body, inDisc);
  };

  // Few bodies are worth the test in doubles. An orbit whose pericentre is inside r has L^2 < r^2 v^2 + 2GMr.
  const Movers centre = Movers::of(well);
  const Floats cellsPerUnit(static_cast<float>(torus.cellsPerUnit));
  const auto twiceGm = static_cast<float>(2 * step.dilutedG * well.mass * screenMargin);
  const auto radius = static_cast<float>(laws.captureRadius(well.mass) * screenMargin);
  const auto aim = static_cast<float>(maths::squared(radius + reach * (screenMargin - 1)));
  Body spare;
  bodies.forEachFourNear(well.at, reach, spare, [&](const Four& four) {
    const Sighting seen(four, centre, cellsPerUnit);
    const Floats squared = seen.x * seen.x + seen.y * seen.y,
                 speedSquared = seen.u * seen.u + seen.v * seen.v;
    const auto mayBeInDisc = squared < static_cast<float>(discRadius * discRadius * screenMargin) &&
                             speedSquared * speedSquared * squared <= twiceGm * twiceGm;
    const auto mayFall =
        maths::squared(seen.x * seen.v - seen.y * seen.u) <= aim * speedSquared + twiceGm * radius;
    for (auto lanesLeft = (mayBeInDisc || mayFall).mask(); lanesLeft != 0; lanesLeft &= lanesLeft - 1) {
      Body& body = *four[std::countr_zero(lanesLeft)];
      if (body.mass > 0) test(body);
    }
  });
}

}  // namespace nullwell
