#include "stars/clouds.hpp"
#include "core/matter/sample.hpp"
#include "stars/galaxy.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// One step of a tenth of a free-fall time at 10 cells a cell.
Bodies evolved(std::vector<Body> list) {
  const Laws laws(64);
  Bodies bodies = sorted(64, std::move(list));
  Stars stars(laws, Random(""), bodies.bands());
  Clouds clouds(laws, 1);
  const Step step = plainStep(3 * std::numbers::pi / (32 * 64), 0.1);
  for (int band = 0; band < bodies.bands(); ++band) clouds.evolve(band, 0, bodies, stars, step);
  return bodies;
}

}  // namespace

TEST_CASE("metals spread evenly through a cloud's gas, and no further") {
  const double scale = GENERATE(1, 50);
  Bodies bodies = evolved({gasBody(64, {2.5, 2.5}, {}, scale, 0.04), gasBody(64, {3.5, 3.5}, {}, 3 * scale),
                           gasBody(64, {4.1, 3.5})});
  for (const uint32_t id : {0, 1})
    CHECK_THAT(bodies.heirOf(id)->metals / bodies.heirOf(id)->gas, WithinRel(0.01 / scale, 1e-5));
  CHECK(bodies.heirOf(2)->metals == 0);
}

TEST_CASE("a dense cloud cools by its own heat mode, keeps its momentum, and makes stars as it cools") {
  const auto [mass, metals, speed, rate] = GENERATE(table<double, double, double, double>(
      {{20, 0.01, 0.1, 0.1}, {20, 0.01, 5, 0.1}, {20, 0, 0.1, 0.02}, {20, 0, 5, 0}, {7, 0.01, 0.1, 0}}));
  Bodies bodies = evolved(
      {gasBody(64, {2.5, 2.5}, {1 + speed, 0}, mass, metals), gasBody(64, {3.5, 3.5}, {1 - speed, 0}, mass)});
  CHECK_THAT(bodies.heirOf(0)->velocity.x - 1, WithinRel(speed / (1 + rate), 1e-4));
  checkClose(Conserved(bodies, {}).momentum, {2 * mass, 0}, 1e-4);
  CHECK_THAT(bodies.pending(0) + bodies.record(0).stars(), WithinAbs(0.08 * rate * mass, 1e-6));
}

TEST_CASE("a galaxy is the clump at a point, across the edge too") {
  Bodies bodies = sorted(64, {gasBody(64, {63.5, 0}, {0, -1}, 60, 0.6), gasBody(64, {0.5, 0}, {0, 1}, 61),
                              gasBody(64, {20, 20})});
  const auto galaxy = galaxyNear(bodies, Laws(64), Torus(64).point({2, 62}), 3);
  REQUIRE(galaxy);
  CHECK(galaxy->mass == 121);
  CHECK(galaxy->heaviest == 1);
  CHECK_THAT(galaxy->spin, WithinRel(60.0 * 61 / 121 * 2, 1e-6));
  CHECK_THAT(galaxy->gas.metalShare(), WithinRel(0.6 / 121, 1e-6));
  CHECK(galaxy->gas.heat(1, 32) == Heat::cold);
  checkClose(Torus(64).offset({}, galaxy->at), {0.5 / 121, 0}, 1e-6);
  CHECK_FALSE(galaxyNear(bodies, Laws(64), Torus(64).point({20, 20}), 3));
  CHECK_FALSE(galaxyNear(bodies, Laws(64), Torus(64).point({40, 40}), 3));
}
