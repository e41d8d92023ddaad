#include <map>
#include "core/universe/lives.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("a frame holds the matter that the queries tell of, and the drift of its step") {
  Universe universe(addressOf("frame", 64));
  const Frame early(runTo(universe, 660).frame().data());
  const std::vector before(early.dataMatter.begin(), early.dataMatter.end());
  const Frame frame(runTo(universe, 661).frame().data());
  const auto status = parsed(universe.status());

  double mass = 0;
  for (const FrameBody& body : frame.bodies) {
    const auto told = parsed(universe.body(body.id));
    mass += body.mass;
    REQUIRE(told["at"][1] == body.x * 0x1p-26);
    REQUIRE(told["planet"].is_null() == ((body.flags & FrameBody::planet) == 0));
    REQUIRE((told["stars"] > 0) == (body.starShare > 0));
    REQUIRE((told["spin"] > 0) == ((body.flags & FrameBody::clockwise) != 0));
  }
  CHECK(mass == status["matter"]["inBodies"]);

  REQUIRE(frame.dataMatter.size() == 64 * 64);
  for (size_t i = 0; i < before.size(); ++i) {
    const double moved = static_cast<int16_t>(frame.dataMatter[i].y - before[i].y) / 1024.0;
    REQUIRE_THAT(frame.dataMatter[i].drift.y / FrameDrift::perCell, WithinAbs(moved, 0.002));
  }

  REQUIRE(frame.wells.size() == status["wells"]["count"]);
  for (const FrameWell& well : frame.wells) {
    CHECK_THAT(well.horizon,
               WithinRel(2 * status["gravity"]["rupture"].get<double>() * well.mass / (32 * 32), 1e-6));
    CHECK_THAT(well.captureRadius, WithinRel(2 * 6.7668e-6 * well.mass / (32 * 32), 1e-4));
    CHECK(parsed(universe.pick(well.y * 0x1p-26, well.x * 0x1p-26 - 64, 0.1))["well"]["id"] == well.id);
  }
}

TEST_CASE("a capped frame stands for all the matter, and keeps every planet") {
  Universe universe = livedOut(addressOf("frame", 128));
  const auto summary = [&](int points) {
    const Frame frame(universe.frame(points).data());
    std::map<std::string, double> sums{{"bodies", frame.bodies.size()}, {"corner", frame.dataMatter[0].x}};
    for (const FrameBody& body : frame.bodies) {
      sums["mass"] += body.mass * (body.mass < frame.header.sampledBelow ? frame.header.sampleWeight : 1);
      sums["planets"] += body.flags & FrameBody::planet;
    }
    sums["data"] = frame.header.dataMatterMass * static_cast<double>(frame.dataMatter.size());
    return sums;
  };
  auto whole = summary(1 << 18), capped = summary(1024);
  CHECK(capped["bodies"] < 2 * 1024);
  CHECK(whole["planets"] > 0);
  for (const char* same : {"planets", "corner", "data"}) CHECK(capped[same] == whole[same]);
  CHECK_THAT(capped["mass"], WithinRel(whole["mass"], 0.1));
}
