#include "wells/pulls.hpp"

#include <algorithm>
#include <cmath>

#include "wells/sighting.hpp"

namespace nullwell {

namespace {

constexpr float softening = 0.25F;  // cells: a close pass in one step must not fling a body out
constexpr double friction = 0.5;    // a free-fall time: wells sink to their galaxies' hearts

// The true Lense-Thirring angle is about 3e-15 rad a step, so this is a scale model with its d^-3 law:
// a sqrt(G gk M / d^3) (softening / d)^1.5 dt.
constexpr float leastDragAngle = 1e-7F, mostDragAngle = 0.5F;

// Radians by which relative velocities turn, at squared distances.
Floats dragAngle(Floats twist, Floats squared) {
  const Floats angle = twist / (squared * xsimd::sqrt(squared) + 1e-12F);
  const auto counts =
      xsimd::abs(angle) >= leastDragAngle && squared < static_cast<float>(pullReach * pullReach);
  return xsimd::min(xsimd::max(angle, Floats(-mostDragAngle)), Floats(mostDragAngle)) &
         xsimd::bitwise_cast(counts);
}

}  // namespace

void applyFriction(Well& well, Bodies& bodies, const Step& step) {
  const auto block = bodies.inBlock(well.at);
  double mass = 0;
  Vector momentum(0);
  for (const auto& run : block) {
    for (const Body& body : run) {
      mass += body.mass;
      momentum += Vector(body.velocity) * static_cast<double>(body.mass);
    }
  }
  if (mass == 0) return;
  const double total = mass + well.mass, rate = friction * step.freeFalls(total / blockCells);
  const Vector closed = (momentum / mass - Vector(well.velocity)) * (rate / (1 + rate));
  well.velocity = Vector(well.velocity) + closed * (mass / total);
  const glm::vec2 reaction(closed * (well.mass / total));
  for (const auto& run : block) {
    for (Body& body : run) body.velocity -= reaction;
  }
}

float pullAndDragBodies(Well& well, Bodies& bodies, const Step& step) {
  const Movers centre = Movers::of(well);
  const Floats cellsPerUnit(static_cast<float>(bodies.torus().cellsPerUnit));
  const Floats wellMass(static_cast<float>(well.mass));
  const Floats strength(static_cast<float>(step.dilutedG * well.mass * step.kick));
  const Floats twist(static_cast<float>(well.spin * std::sqrt(step.dilutedG * well.mass * softening) *
                                        softening * step.length));
  Floats givenU(0), givenV(0), fastest(0);
  Body spare{well};
  bodies.forEachFourNear(well.at, pullReach, spare, [&](const Four& four) {
    const Sighting seen(four, centre, cellsPerUnit);
    const Floats squared = seen.x * seen.x + seen.y * seen.y, softened = squared + softening * softening;
    const Floats taper =
        xsimd::max(Floats(0), 1.0F - squared * static_cast<float>(1 / (pullReach * pullReach)));
    const Floats pull = strength * taper * taper / (softened * xsimd::sqrt(softened));
    // By the tangent of half the angle, a turn keeps the speed whatever the error of that tangent.
    const Floats angle = dragAngle(twist, squared), tangent = angle * (0.5F + angle * angle * (1.0F / 24));
    // Body and well share the turn by their masses, or a heavy body would fling a light well away.
    const Floats mass = massesOf(*four[0], *four[1], *four[2], *four[3]);
    const Floats sine = (tangent + tangent) * wellMass / ((1.0F + tangent * tangent) * (wellMass + mass));
    const Floats versine = sine * tangent;
    const Floats kickU = -(pull * seen.x + versine * seen.u + sine * seen.v);
    const Floats kickV = sine * seen.u - (pull * seen.y + versine * seen.v);

    const Floats u = seen.movers.u + kickU, v = seen.movers.v + kickV;
    const auto velocities = std::bit_cast<std::array<glm::vec2, lanes>>(
        std::array{shuffled<0, 4, 1, 5>(u, v), shuffled<2, 6, 3, 7>(u, v)});
    for (int i = 0; i < lanes; ++i) four[i]->velocity = velocities[i];
    givenU += mass * kickU;
    givenV += mass * kickV;
    fastest = xsimd::max(fastest, u * u + v * v);
  });
  well.velocity = Vector(well.velocity) - Vector(sumOf(givenU), sumOf(givenV)) / well.mass;
  return std::sqrt(std::ranges::max(toArray(fastest)));
}

}  // namespace nullwell
