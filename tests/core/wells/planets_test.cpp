#include "wells/planets.hpp"
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// A well of GM = 1 in the last block of the first row of blocks.
struct Sky {
  explicit Sky(std::vector<Body> list) : bodies(sorted(64, std::move(list))) {
    wells.add(wellAt(64, {62, 2}, 96));
  }
  const Planets::News& step(double g = 1.0 / 96) {
    planets.prepare(wells, g);
    for (int band = 0; band < bodies.bands(); ++band) planets.watch(band, bodies, wells, g);
    return planets.report(wells);
  }

  Bodies bodies;
  Wells wells{64};
  Planets planets{64, bodies.bands()};
};

}  // namespace

TEST_CASE("a planet is reported once, on its sixth bound step, which need not be in a row") {
  Sky sky({gasBody(64, {2, 2}, {0, 0.5}, 36)});
  for (int step = 0; step < 5; ++step) {
    CHECK(sky.step().planets.empty());
    CHECK(sky.step(1e-9).planets.empty());
  }
  const auto found = sky.step().planets;
  REQUIRE(found.size() == 1);
  CHECK(found[0].orbit.distance == 4);
  CHECK(found[0].orbit.speed == 0.5);
  CHECK_THAT(found[0].orbit.hillRadius(36), WithinRel(2, 1e-9));
  for (int step = 0; step < 300; ++step) REQUIRE(sky.step().planets.empty());
  CHECK(sky.planets.trail(0).size() == 64);
}

TEST_CASE("a planet is heavy enough, far enough off, within three blocks, and bound") {
  const auto [at, speed, mass, bound] =
      GENERATE(table<Vector, double, double, bool>({{{2, 2}, 0, 4, true},
                                                    {{2, 2}, 0, 3.99, false},
                                                    {{0, 2}, 0, 4, true},
                                                    {{63.99, 2}, 0, 4, false},
                                                    {{11.9, 52.1}, 0, 4, true},
                                                    {{12.1, 2}, 0, 4, false},
                                                    {{2, 51.9}, 0, 4, false},
                                                    {{6, 2}, 0.499, 4, true},
                                                    {{6, 2}, 0.501, 4, false}}));
  const Sky sky({});
  CHECK(orbitOf(gasBody(64, at, {speed, 0}, mass), sky.wells, Torus(64), 1.0 / 96).has_value() == bound);
}

TEST_CASE("only the nearest well can bind a body") {
  Sky sky({});
  sky.wells.add(wellAt(64, {5, 2}, 1e-3));
  CHECK_FALSE(orbitOf(gasBody(64, {2, 2}, {0.1, 0}, 4), sky.wells, Torus(64), 1.0 / 96));
}

TEST_CASE("two planets make a system and five a great one, each reported once") {
  const int count = GENERATE(1, 2, 4, 5);
  Sky sky(std::vector(count, gasBody(64, {2, 2}, {}, 4)));
  size_t systems = 0, great = 0;
  for (int step = 0; step < 10; ++step) {
    const auto& news = sky.step();
    systems += news.systems.size();
    great += news.greatSystems.size();
  }
  CHECK(systems == (count >= 2 ? 1 : 0));
  CHECK(great == (count >= 5 ? 1 : 0));

  sky.bodies.remove(*sky.bodies.heirOf(0));
  sky.step();
  CHECK(std::cmp_equal(sky.wells.all()[0].planets, count - 1));
  CHECK(sky.planets.trail(0).empty());
}

TEST_CASE("the sieve lets through every body that has an orbit, and few others") {
  const int side = GENERATE(8, 64, 256);
  Dice dice(side);
  const double g = 1e-6;
  Wells wells(side);
  for (int i = 0; i < side / 4; ++i)
    wells.add(wellAt(side, dice.vector(0, side), dice(10, 500), dice.vector(-1, 1)));
  WellSieve sieve(side);
  sieve.fill(wells.all(), g, 2);

  int bound = 0, strangersLetThrough = 0;
  for (int i = 0; i < 20'000; ++i) {
    const Well& well = wells.all()[i % wells.all().size()];
    const Vector at = Torus(side).cells(well.at) + dice.vector(-17, 17);
    const Body companion = gasBody(side, at, Vector(well.velocity) + dice.vector(-0.02, 0.02), 4);
    if (orbitOf(companion, wells, Torus(side), g)) {
      ++bound;
      REQUIRE(sieve.mayBeBound(companion));
    }
    strangersLetThrough += static_cast<int>(sieve.mayBeBound(gasBody(side, at, dice.vector(-1, 1), 4)));
  }
  CHECK(bound > 500);
  CHECK(strangersLetThrough < 1000);
}
