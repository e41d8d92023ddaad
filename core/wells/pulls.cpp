#include "wells/pulls.hpp"

#include <algorithm>
#include <cmath>

#include "support/maths.hpp"
#include "wells/sighting.hpp"

namespace nullwell {

namespace {

constexpr float softening = 0.25F;  // cells: a close pass in one step must not fling a body out
constexpr double friction = 0.5;    // a free-fall time: wells sink to their galaxies' hearts

// The true Lense-Thirring angle is about 3e-15 rad a step, so this is a scale model with its d^-3 law:
// a sqrt(G gk M / d^3) (softening / d)^1.5 dt.
constexpr double leastDragAngle = 1e-7;
constexpr double tanOfHalfMost = 0.25534192;  // the angle is held to 0.5

// How a well changes the velocities of four bodies, by its pull and its drag.
class Grip {
 public:
  Grip(const Well& well, const Step& step)
      : Grip(well.mass, step.dilutedG * well.mass * step.kick,
             well.spin * std::sqrt(step.dilutedG * well.mass * softening) * softening * step.length) {}

  [[nodiscard]] std::array<Floats, 2> kicks(const Sighting& seen, Floats mass) const {
    const Floats squared = seen.x * seen.x + seen.y * seen.y, softened = squared + softeningSquared_;
    const Floats taper = reachSquared_ - xsimd::min(squared, reachSquared_);
    const Floats pull = strength_ * taper * taper / (softened * xsimd::sqrt(softened));

    // The turn is taken by the tangent of its half, halfTwist / cubed, which keeps the speed exactly.
    // Body and well share it by their masses, or a heavy body would fling a light well away.
    const Floats cubed = xsimd::max(squared * xsimd::sqrt(squared), leastCubed_);
    const Floats turn = sharedTwist_ / ((cubed * cubed + halfTwist_ * halfTwist_) * (wellMass_ + mass)) &
                        xsimd::bitwise_cast(squared < dragReachSquared_);
    const Floats sine = turn * cubed, versine = turn * halfTwist_;
    return {-(pull * seen.x + versine * seen.u + sine * seen.v),
            sine * seen.u - (pull * seen.y + versine * seen.v)};
  }

 private:
  // `twist` is the drag's angle at one cell.
  Grip(double mass, double strength, double twist)
      : wellMass_(static_cast<float>(mass)),
        strength_(static_cast<float>(strength / maths::squared(pullReach * pullReach))),
        halfTwist_(static_cast<float>(twist / 2)),
        sharedTwist_(static_cast<float>(twist * mass)),
        leastCubed_(static_cast<float>(std::max(std::abs(twist) / (2 * tanOfHalfMost), 1e-12))),
        dragReachSquared_(static_cast<float>(
            maths::squared(maths::cbrtUpTo(std::abs(twist) / leastDragAngle, pullReach)))) {}

  Floats wellMass_, strength_, halfTwist_, sharedTwist_, leastCubed_, dragReachSquared_;
  Floats softeningSquared_ = held(softening * softening);
  Floats reachSquared_ = held(static_cast<float>(pullReach * pullReach));
};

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
  const Grip grip(well, step);
  Floats givenU(0), givenV(0), fastest(0);
  Body spare{well};
  bodies.forEachFourNear(well.at, pullReach, spare, [&](const Four& four) {
    const Sighting seen(four, centre, cellsPerUnit);
    const Floats mass = massesOf(*four[0], *four[1], *four[2], *four[3]);
    const auto [kickU, kickV] = grip.kicks(seen, mass);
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
