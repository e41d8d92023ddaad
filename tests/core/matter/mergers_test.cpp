#include "matter/mergers.hpp"
#include "core/matter/sample.hpp"
#include "matter/pair.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

MergerLog mergeAll(Bodies& bodies, double g) {
  MergerLog log;
  Crew crew;
  bodies.driftAndSort(0, crew, [&](int, int, auto cellmates) { mergeBodies(bodies, cellmates, g, log); });
  return log;
}

}  // namespace

TEST_CASE("two bodies in a cell merge up to their escape speed at half a cell") {
  // sqrt(2 * 0.25 * (1 + 3) / 0.5) = 2.
  const auto [speed, mergers] = GENERATE(table<double, int>({{1.999, 1}, {2, 1}, {2.001, 0}}));
  Bodies bodies = sorted(16, {gasBody(16, {3.1, 3.1}), gasBody(16, {3.9, 3.9}, {0, speed}, 3)});
  CHECK(mergeAll(bodies, 0.25).count() == mergers);
}

TEST_CASE("bodies in different cells do not merge, however close") {
  const Vector at = GENERATE(Vector(3, 2.5), Vector(2.5, 3), Vector(4, 2.5), Vector(0, 0));
  Bodies bodies = sorted(16, {gasBody(16, at - 1e-4), gasBody(16, at + 1e-4)});
  CHECK(mergeAll(bodies, 1).count() == 0);
}

TEST_CASE("a merger turns orbit into spin, joins all that two bodies hold, and keeps the heavier one's id") {
  Bodies bodies =
      sorted(16, {gasBody(16, {3.25, 3.5}, {}, 1, 0.125), gasBody(16, {3.75, 3.5}, {0, 2}, 3, 0.25)});
  bodies.record(0) = {.spin = 1, .remnants = 0.25F, .lots = 2, .boundSteps = 5};
  bodies.record(1) = {.spin = 2, .remnants = 0.5F, .lots = 3, .boundSteps = 2};
  bodies.pending(0) = 0.03F;
  bodies.pending(1) = 0.04F;
  mergeAll(bodies, 1);
  const Body& merged = *bodies.heirOf(0);
  const BodyRecord& record = bodies.record(merged.id);
  CHECK(merged.id == 1);
  CHECK(record.boundSteps == 2);
  CHECK(record.spin == 1 + 2 + 0.75 * 0.5 * 2);
  CHECK(record.lots == 5);
  CHECK(merged.metals == 0.375);
  CHECK_THAT(bodies.pending(1), WithinAbs(0.07, 1e-7));
  CHECK_THAT(merged.gas, WithinAbs(4 - 0.5 - 0.75, 1e-6));
}

TEST_CASE("many mergers in a step keep mass, momentum, centre of mass and angular momentum") {
  Dice dice(GENERATE(range(0, 10)));
  // A crowd that drifts over a corner of the torus.
  std::vector<Body> list(200);
  for (Body& body : list) body = gasBody(64, dice.vector(-2, 1), dice.vector(0, 1), dice(1, 9));
  Bodies bodies = sorted(64, list);
  drift(bodies, 1);
  const Conserved before(bodies, {});
  const int mergers = mergeAll(bodies, 0.01).count();
  const Conserved after(bodies, {});
  CHECK(mergers > 100);
  CHECK(after.count == 200 - mergers);
  CHECK_THAT(after.mass, WithinRel(before.mass, 1e-6));
  checkClose(after.momentum / after.mass, before.momentum / before.mass, 1e-6);
  checkClose(after.moment / after.mass, before.moment / before.mass, 1e-6);
  CHECK_THAT(after.angularMomentum, WithinAbs(before.angularMomentum, 1e-6 * before.mass));

  for (uint32_t id = 0; id < 200; ++id) REQUIRE(bodies.heirOf(id)->mass >= list[id].mass);
  drift(bodies, 0.3);
  for (uint32_t id = 0; id < 200; ++id) REQUIRE(bodies.heirOf(id)->mass >= list[id].mass);
}

TEST_CASE("all the bodies of a cell merge in one step") {
  Bodies bodies = sorted(16, std::vector(600, gasBody(16, {15.5, 15.5})));
  CHECK(mergeAll(bodies, 1).count() == 599);
  CHECK(bodies.heirOf(599)->mass == 600);
}

TEST_CASE("a pair astride the edge joins at the edge, not in the middle") {
  Body kept = gasBody(64, {63.75, 0.25}, {0, 1});
  CHECK(join(Torus(64), kept, 3, gasBody(64, {0.25, 63.75}, {0, -1}), 1) == -0.75);
  checkClose(Torus(64).cells(kept.at), {63.875, 0.125}, 0);
}

TEST_CASE("the scene gets a step's 64 heaviest mergers") {
  std::vector<Body> list;
  for (int row = 0; row < 100; ++row) list.insert(list.end(), 2, gasBody(128, {1, row}, {}, row + 1));
  Bodies bodies = sorted(128, list);
  MergerLog log = mergeAll(bodies, 1);
  const auto shown = log.heaviestFirst();
  CHECK(log.count() == 100);
  REQUIRE(shown.size() == 64);
  CHECK(shown.front().mass == 200);
  CHECK(shown.back().mass == 74);
}
