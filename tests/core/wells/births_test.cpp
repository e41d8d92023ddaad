#include "wells/births.hpp"
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// Side 64 has 19.1 cells of matter to a block on average, so a site needs more than 76.6.
struct Nursery {
  explicit Nursery(std::vector<Body> list, double lifeShare = 0.05) : bodies(sorted(64, std::move(list))) {
    step.start = lifeShare * laws.life;
    for (int band = 0; band < bodies.bands(); ++band) clouds.evolve(band, 0, bodies, stars, step);
  }

  Laws laws{64};
  Step step = plainStep(1e-3, 0);
  Bodies bodies;
  Clouds clouds{laws, 1};
  Stars stars{laws, Random(""), bodies.bands()};
  Wells wells{64};
  Births births{laws, step, clouds, bodies, wells};
  Crew crew;
};

}  // namespace

TEST_CASE("direct collapse needs a dense block of metal-free gas, early") {
  const auto [mass, metals, lifeShare, wells] =
      GENERATE(table<double, double, double, size_t>({{77, 0, 0.059, 1},
                                                      {76, 0, 0.059, 0},
                                                      {77, 0, 0.061, 0},
                                                      {77, 77 * 5.9e-6, 0.05, 1},
                                                      {77, 77 * 6.1e-6, 0.05, 0}}));
  Nursery nursery({gasBody(64, {1, 1}, {}, mass, metals)}, lifeShare);
  nursery.births.byDirectCollapse(nursery.crew);
  CHECK(nursery.wells.all().size() == wells);
}

TEST_CASE("a site is a local peak with no well within three blocks") {
  Nursery nursery({gasBody(64, {1, 1}, {}, 100), gasBody(64, {63, 63}, {}, 200),
                   gasBody(64, {47, 63}, {}, 90), gasBody(64, {63, 40}, {}, 90)});
  nursery.wells.add(wellAt(64, {63, 28}, 1));
  nursery.births.byDirectCollapse(nursery.crew);
  REQUIRE(nursery.wells.all().size() == 3);
  CHECK(nursery.wells.all()[1].mass == 45);
  CHECK(nursery.wells.all()[2].mass == 100);
}

TEST_CASE("a star that leaves a hole at a site bears a well, which takes gas and metals in proportion") {
  const auto [suns, wells] = GENERATE(table<float, size_t>({{20, 0}, {30, 1}, {120, 1}}));
  Nursery nursery({gasBody(64, {61, 1}, {1, 0}, 60, 0.5), gasBody(64, {63, 3}, {0, 1}, 40, 0.25)}, 0.9);
  const Conserved before(nursery.bodies, {});
  const StarNews death{Torus(64).point({61, 1}), suns, deathOf(suns, 0.01)};
  nursery.births.ofDyingStars({&death, 1});
  REQUIRE(nursery.wells.all().size() == wells);
  const Conserved after(nursery.bodies, {}, nursery.wells.all());
  CHECK(after.mass == 100);
  checkClose(after.momentum, before.momentum, 1e-5);
  checkClose(after.moment, before.moment, 1e-5);
  for (const Well& well : nursery.wells.all()) {
    CHECK(well.cause == Well::Cause::stellar);
    CHECK(well.metals / well.mass == 0.0075);
  }
}

TEST_CASE("only slow light lets a body pass the hoop test") {
  Nursery nursery(
      {gasBody(64, {1, 1}, {}, 101), gasBody(64, {9, 9}, {}, 99), gasBody(64, {20, 9}, {}, 4700)});
  nursery.births.byHoopTest();
  CHECK(nursery.wells.all().empty());

  // 2Gm/c^2 = sqrt(m/pi) at m = 100.
  nursery.laws.lightSpeed = std::sqrt(2 * nursery.laws.g.value * 100 / std::sqrt(100 / std::numbers::pi));
  nursery.births.byHoopTest();
  REQUIRE(nursery.wells.all().size() == 2);
  CHECK(nursery.wells.all()[0].cause == Well::Cause::hoop);
  CHECK(nursery.wells.all()[0].mass == 101);
  CHECK(nursery.bodies.heirOf(0) == nullptr);
  CHECK(nursery.bodies.heirOf(1) != nullptr);
}
