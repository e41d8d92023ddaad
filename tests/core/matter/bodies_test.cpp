#include "matter/bodies.hpp"
#include <set>
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("a sort loses no body, whatever their speed, and a search misses none") {
  const int side = GENERATE(8, 16, 128);
  const double speed = GENERATE(0.1, 3.0);
  Dice dice(side);
  std::vector<Body> list(501);
  for (Body& body : list)
    body = gasBody(side, dice.vector(0, side), dice.vector(-1, 1) * speed * (side / 8.0));
  Bodies bodies = sorted(side, list);
  bodies.remove(*bodies.heirOf(7));
  for (int i = 0; i < 3; ++i) drift(bodies, 1);

  const Torus& torus = bodies.torus();
  REQUIRE(bodies.all().size() == 500);
  CHECK(std::ranges::is_sorted(bodies.all(), {},
                               [&](const Body& body) { return torus.square(body.at, cloudLevel); }));
  CHECK(bodies.heirOf(7) == nullptr);
  for (const Body& body : bodies.all()) {
    REQUIRE(bodies.heirOf(body.id) == &body);
    REQUIRE(glm::length(torus.offset(body.at, torus.moved(list[body.id].at, 3.0 * Vector(body.velocity)))) <
            1e-4);
  }

  for (int i = 0; i < 30; ++i) {
    const Point centre = torus.point(dice.vector(0, side));
    const double reach = dice(0, 20);
    std::multiset<uint32_t> seen;
    bodies.forEachRunNear(centre, reach, [&](std::span<Body> run) {
      for (const Body& body : run) seen.insert(body.id);
    });
    CHECK(std::ranges::all_of(bodies.all(), [&](const Body& body) {
      return glm::length(torus.offset(centre, body.at)) <= reach ? seen.count(body.id) == 1
                                                                 : seen.count(body.id) <= 1;
    }));
  }
}
