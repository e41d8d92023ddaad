#include "wells/spin.hpp"
#include "core/matter/sample.hpp"
#include "wells/wells.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("accretion spins a hole up along Bardeen's curve, to Thorne's limit") {
  const double mass = GENERATE(1.01, 1.3, 1.7, 2.1);
  const double bardeen = std::sqrt(2.0 / 3) / mass * (4 - std::sqrt(18 / (mass * mass) - 2));
  CHECK_THAT(spinAfterAccretion(1, 0, mass - 1, 1), WithinAbs(bardeen, 1e-3));
  CHECK_THAT(spinAfterAccretion(1, 0, mass - 1, -1), WithinAbs(-bardeen, 1e-3));
  CHECK(spinAfterAccretion(1, 0, 10 * mass, 1) == 0.998);
}

TEST_CASE("a disc that turns the other way stops a hole at sqrt(3/2) of its mass") {
  CHECK_THAT(spinAfterAccretion(1, 0.998, std::sqrt(1.5) - 1, -1), WithinAbs(0, 3e-3));
}

TEST_CASE("a merger's spin matches numerical relativity") {
  CHECK_THAT(spinAfterMerger(5, 0, 5, 0, 1), WithinAbs(0.69, 0.005));
  CHECK_THAT(spinAfterMerger(5, 0, 5, 0, -1), WithinAbs(-0.69, 0.005));
  CHECK_THAT(spinAfterMerger(1, 0.5, 1e-6, -0.9, 1), WithinAbs(0.5, 1e-4));
  CHECK(spinAfterMerger(1, 0.998, 0.05, 0.998, 1) <= 0.998);
}

TEST_CASE("wells merge by the bodies' test, several in a step, and can still be found") {
  Wells wells(64);
  wells.add(wellAt(64, {63.2, 0.5}, 10, {0, -0.1}));
  wells.add(wellAt(64, {63.8, 0.5}, 30, {0, 0.1}));
  wells.add(wellAt(64, {63.5, 0.2}, 5));
  wells.add(wellAt(64, {63.5, 0.7}, 5, {9, 0}));
  wells.add(wellAt(64, {0.1, 0.5}, 5));
  CHECK(wells.driftAndMerge(plainStep(0.01, 0)).size() == 2);
  REQUIRE(wells.all().size() == 3);
  const Well& merged = *wells.heirOf(0);
  CHECK(merged.id == 1);
  CHECK(wells.heirOf(2) == &merged);
  CHECK(wells.heirOf(5) == nullptr);
  CHECK(merged.mass == 45);
  CHECK(merged.spin > 0.1);
  checkClose(merged.velocity, {0, 2.0 / 45}, 1e-7);
  CHECK(wells.nearest(Torus(64).point({1, 1}))->id == 4);
}
