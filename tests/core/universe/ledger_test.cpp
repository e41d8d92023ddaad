#include "core/universe/lives.hpp"
#include "universe/state.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("the ledgers of mass and metals close at every step") {
  const auto [side, seeds] = GENERATE(table<int, int>({{8, 10}, {16, 10}, {64, 6}, {256, 1}}));
  for (int seed = 0; seed < seeds; ++seed) {
    UniverseState universe(addressOf("ledger " + std::to_string(seed), side), 1);
    while (universe.phase() == Phase::data) universe.step();
    const MatterAge& matter = *universe.matter;
    double worstMass = 0, worstMetals = 0;
    while (universe.phase() != Phase::ended) {
      universe.step();
      double gas = 0, pending = 0, stars = 0, remnants = 0, wells = 0, metals = 0, least = 0;
      for (const Body& body : matter.bodies.all()) {
        if (body.mass == 0) continue;
        const BodyRecord& record = matter.bodies.record(body.id);
        const double waiting = matter.bodies.pending(body.id);
        gas += body.gas - waiting;
        pending += waiting;
        stars += record.stars();
        remnants += record.remnants;
        metals += double{body.metals} + record.lockedMetals;
        least = std::min<double>({least, body.gas - waiting, waiting, body.metals});
      }
      for (const Well& well : matter.wells.all()) {
        wells += well.mass;
        metals += well.metals;
      }
      REQUIRE(least > -1e-6);
      REQUIRE((matter.supernovae > 0) == (metals > 0));
      worstMass = std::max(worstMass,
                           std::abs((gas + pending + stars + remnants + wells) / universe.laws.matter - 1));
      if (metals > 0) worstMetals = std::max(worstMetals, std::abs(metals / matter.stars.metalsMade() - 1));
    }
    CAPTURE(side, seed);
    CHECK(worstMass < 1e-6);
    CHECK(worstMetals < 1e-6);
    if (side >= 64) CHECK(matter.stars.metalsMade() > 0);
  }
}
