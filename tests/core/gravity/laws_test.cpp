#include "gravity/laws.hpp"
#include <type_traits>
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("each side has its worked constants") {
  const auto [side, life, matter, friedmann, rupture, hoop, steps] =
      GENERATE(table<int, double, double, double, double, double, int>(
          {{64, 32, 4900, 6.7668e-6, 2.2446e-3, 1.82e15, 168},
           {256, 128, 77284, 4.2903e-7, 2.2200e-4, 1.16e20, 315},
           {1024, 512, 1232100, 2.6911e-8, 2.0149e-5, 7.55e24, 1038}}));
  const Laws laws(side);
  CHECK(laws.life == life);
  CHECK(laws.lightSpeed == life);
  CHECK(laws.matter == matter);
  CHECK_THAT(laws.g.value, WithinRel(friedmann, 3e-5));
  CHECK_THAT(ruptureLaw(side, side * side).value, WithinRel(rupture, 3e-5));
  CHECK_THAT(laws.hoopMass(), WithinRel(hoop, 4e-3));
  CHECK(Clock::stepsInLife(laws) == steps);
}

TEST_CASE("a desktop universe has a mean density of 7.55") {
  CHECK_THAT(Laws(256).meanDensity * (1 + dataMatterRatio), WithinAbs(7.55, 0.005));
}

TEST_CASE("G here is near our own at level 202, and falls fourfold a level") {
  CHECK_THAT(gravityHere(202), WithinRel(5.2e-11, 0.005));
  CHECK_THAT(gravityHere(203), WithinRel(gravityHere(202) / 4, 1e-12));
  CHECK(std::isnormal(gravityHere(1)));
  CHECK(std::isnormal(gravityHere(256)));
}

TEST_CASE("an empty field counts as one cell, and a short life as 8 flips") {
  // rho = 1/64, tau = 8 / arccosh(1.686 sqrt 2) = 5.2809.
  CHECK_THAT(ruptureLaw(8, 0).value, WithinRel(0.18262, 1e-3));
}

TEST_CASE("the two G's cannot be mixed up or set again") {
  STATIC_CHECK_FALSE(std::is_constructible_v<FriedmannG, RuptureG>);
  STATIC_CHECK_FALSE(std::is_copy_assignable_v<FriedmannG>);
  STATIC_CHECK_FALSE(std::is_copy_assignable_v<RuptureG>);
}

TEST_CASE("the Friedmann equation holds at every step, and the clock stops at the Rupture") {
  const Laws laws(256);
  Clock clock(laws);
  CHECK(clock.now() == 1);
  while (!clock.ended(laws)) {
    const Step step = clock.advance(laws);
    const double hubble = 2 / (3 * step.start), density = 6.4 * laws.meanDensity;
    REQUIRE_THAT(8 * std::numbers::pi * step.dilutedG * density / 3, WithinRel(hubble * hubble, 1e-12));
  }
  CHECK(clock.now() == 128);
}
