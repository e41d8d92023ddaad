#include "wells/pulls.hpp"

#include <algorithm>
#include <cmath>

namespace nullwell {

namespace {

constexpr float softening = 0.25F;  // cells: a close pass in one step must not fling a body out
constexpr double friction = 0.5;    // a free-fall time: wells sink to their galaxies' hearts

// The true Lense-Thirring angle is about 3e-15 rad a step, so this is a scale model with its d^-3 law:
// a sqrt(G gk M / d^3) (softening / d)^1.5 dt.
constexpr float leastDragAngle = 1e-7F, mostDragAngle = 0.5F;

struct Pull {
  Pull(const Well& well, const Torus& torus, const Step& step)
      : x(well.at.x),
        y(well.at.y),
        u(well.velocity.x),
        v(well.velocity.y),
        cellsPerUnit(static_cast<float>(torus.cellsPerUnit)),
        strength(static_cast<float>(step.dilutedG * well.mass * step.kick)),
        twist(static_cast<float>(well.spin * std::sqrt(step.dilutedG * well.mass * softening) * softening *
                                 step.length)) {}

  void operator()(Body* four) {
    Movers movers = Movers::of(four);
    const Floats dx = toFloats(x - movers.x) * cellsPerUnit;
    const Floats dy = toFloats(y - movers.y) * cellsPerUnit;
    const Floats squared = dx * dx + dy * dy, softened = squared + softening * softening;
    const Floats taper =
        xsimd::max(Floats(0), 1.0F - squared * static_cast<float>(1 / (pullReach * pullReach)));
    const Floats pull = strength * taper * taper / (softened * xsimd::sqrt(softened));

    Floats angle = twist / (squared * xsimd::sqrt(squared) + 1e-12F);
    angle = xsimd::min(xsimd::max(angle, Floats(-mostDragAngle)), Floats(mostDragAngle));
    angle = xsimd::select(xsimd::abs(angle) >= leastDragAngle && taper > 0.0F, angle, Floats(0));
    // By the tangent of half the angle, a turn keeps the speed whatever the rounding of that tangent.
    const Floats tangent = angle * (0.5F + angle * angle * (1.0F / 24));
    const Floats sine = (tangent + tangent) / (1.0F + tangent * tangent), versine = sine * tangent;
    const Floats du = movers.u - u, dv = movers.v - v;
    const Floats kickU = pull * dx - versine * du - sine * dv, kickV = pull * dy - versine * dv + sine * du;

    movers.u += kickU;
    movers.v += kickV;
    movers.storeTo(four);
    const Floats mass = massesOf(four);
    givenU += mass * kickU;
    givenV += mass * kickV;
    fastest = xsimd::max(fastest, movers.u * movers.u + movers.v * movers.v);
  }

  Words x, y;
  Floats u, v, cellsPerUnit, strength, twist;
  Floats givenU{0}, givenV{0}, fastest{0};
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
  Pull pull(well, bodies.torus(), step);
  // The last few bodies of each run wait here, to be pulled together as copies.
  std::array<Body*, lanes> waiting{};
  int waitingCount = 0;
  const auto pullWaiting = [&] {
    std::array<Body, lanes> copies{};
    for (int i = 0; i < waitingCount; ++i) copies[i] = *waiting[i];
    pull(copies.data());
    for (int i = 0; i < waitingCount; ++i) waiting[i]->velocity = copies[i].velocity;
    waitingCount = 0;
  };
  bodies.forEachRunNear(well.at, pullReach, [&](std::span<Body> run) {
    const size_t whole = run.size() / lanes * lanes;
    for (size_t i = 0; i < whole; i += lanes) pull(&run[i]);
    for (Body& body : run.subspan(whole)) {
      waiting[waitingCount++] = &body;
      if (waitingCount == lanes) pullWaiting();
    }
  });
  pullWaiting();
  well.velocity = Vector(well.velocity) - Vector(sumOf(pull.givenU), sumOf(pull.givenV)) / well.mass;
  return std::sqrt(std::ranges::max(toArray(pull.fastest)));
}

}  // namespace nullwell
