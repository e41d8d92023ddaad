#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <vector>

#include "gravity/clock.hpp"
#include "matter/bodies.hpp"
#include "support/random.hpp"
#include "wells/well.hpp"

namespace nullwell::test {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

// Uniform numbers in a row, the same on every platform.
class Dice {
 public:
  explicit Dice(int seed) : random_(std::to_string(seed)) {}
  double operator()(double least, double most) {
    return least + (most - least) * random_.uniform(Purpose::rule, drawn_++);
  }
  Vector vector(double least, double most) { return {(*this)(least, most), (*this)(least, most)}; }

 private:
  Random random_;
  uint32_t drawn_ = 0;
};

inline Body gasBody(int side, Vector at, Vector velocity = {}, double mass = 1, double metals = 0) {
  return {{Torus(side).point(at), velocity},
          static_cast<float>(mass),
          static_cast<float>(mass),
          static_cast<float>(metals)};
}

inline Well wellAt(int side, Vector at, double mass, Vector velocity = {}, double spin = 0) {
  Well well{.mass = mass, .spin = spin};
  well.at = Torus(side).point(at);
  well.velocity = velocity;
  return well;
}

inline void drift(Bodies& bodies, double flips) {
  Crew crew;
  bodies.driftAndSort(flips, crew, [](auto...) {});
}

inline Bodies sorted(int side, std::vector<Body> list) {
  Bodies bodies(side, std::move(list));
  drift(bodies, 0);
  return bodies;
}

// A step with no expansion.
inline Step plainStep(double g, double length, uint32_t number = 1) {
  return {
      .number = number, .start = 0, .length = length, .dilutedG = g, .scale = 1, .drag = 1, .kick = length};
}

// What must be kept, measured from a point. Angular momentum counts the bodies' spins.
struct Conserved {
  Conserved(const Bodies& bodies, Point origin, std::span<const Well> wells = {}) {
    const auto add = [&](const Motion& motion, double weight) {
      const Vector offset = bodies.torus().offset(origin, motion.at);
      mass += weight;
      moment += weight * offset;
      momentum += weight * Vector(motion.velocity);
      angularMomentum += weight * cross(offset, motion.velocity);
    };
    for (const Body& body : bodies.all()) {
      if (body.mass == 0) continue;
      add(body, body.mass);
      angularMomentum += bodies.record(body.id).spin;
      ++count;
    }
    for (const Well& well : wells) add(well, well.mass);
  }

  int count = 0;
  double mass = 0, angularMomentum = 0;
  Vector moment{0}, momentum{0};
};

inline void checkClose(Vector actual, Vector expected, double margin) {
  CHECK_THAT(actual.x, WithinAbs(expected.x, margin));
  CHECK_THAT(actual.y, WithinAbs(expected.y, margin));
}

}  // namespace nullwell::test
