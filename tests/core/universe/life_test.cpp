#include <set>
#include "core/universe/lives.hpp"
#include "universe/field_effects.hpp"
#include "universe/state.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// JSON writes a NaN or an infinity as null.
void checkEndsWhole(const Address& address) {
  CAPTURE(address.level, address.side);
  Universe universe = livedOut(address, 2);
  auto record = parsed(universe.record());
  record.erase("pattern");
  REQUIRE(universe.phase() == Phase::ended);
  REQUIRE((record.dump() + universe.wells()).find(":null") == std::string::npos);
  const auto& matter = record["matter"];
  REQUIRE_THAT(matter["inBodies"].get<double>() + matter["inWells"].get<double>(),
               WithinRel(matter["total"].get<double>(), 1e-6));
  REQUIRE(matter["bodies"].get<int>() + matter["mergers"].get<int>() + matter["falls"].get<int>() ==
          matter["total"]);
  const Frame frame(universe.frame().data());
  REQUIRE(std::ranges::all_of(
      frame.bodies,
      [&](const FrameBody& body) { return !parsed(universe.body(body.id))["velocity"][0].is_null(); }, {}));
}

}  // namespace

TEST_CASE("every level runs to its end") {
  for (int level = 1; level <= 256; ++level) {
    checkEndsWhole(resolveAddress(
        {.seed = std::to_string(level), .level = std::to_string(level), .defaultSide = level < 5 ? 64 : 8}));
  }
}

TEST_CASE("an empty field runs to its end") {
  checkEndsWhole(resolveAddress({.side = GENERATE("8", "64"), .pattern = "x=1,y=1\nb!"}));
}

TEST_CASE("the large sides run to their ends", "[survey]") {
  checkEndsWhole(addressOf("large", GENERATE(128, 512, 1024)));
}

TEST_CASE("a life is 512 flips, the Nova, the matter steps and the Rupture") {
  Universe universe(addressOf("life", 64));
  CHECK(runTo(universe, 511).phase() == Phase::data);
  CHECK(parsed(universe.record())["gravity"]["rupture"].is_null());
  CHECK(runTo(universe, 512).phase() == Phase::matter);
  const auto nova = parsed(universe.status());
  CHECK(nova["matter"]["bodies"] == 4900);
  CHECK(nova["gravity"]["rupture"] == ruptureLaw(64, nova["cells"]).value);
  CHECK(parsed(universe.children()).empty());

  const std::string end = runTo(universe, 512 + 168).record();
  CHECK(universe.phase() == Phase::ended);
  CHECK(universe.flips() == 512 + 32);
  CHECK(parsed(end)["gravity"] == parsed(R"({"friedmann":)" + nova["gravity"]["friedmann"].dump() +
                                         R"(,"rupture":)" + nova["gravity"]["rupture"].dump() + "}"));
  universe.step();
  CHECK(universe.record() == end);
}

TEST_CASE("firsts come once and in order, and only the first planet and system are announced") {
  const Universe universe = livedOut(addressOf("events", 128));
  std::vector<std::string> firsts;
  std::set<int> planets;
  std::multiset<std::string> announced;
  for (const auto& event : parsed(universe.events(0))) {
    if (event["type"] != "find") {
      if (event["type"] != "great-system") firsts.push_back(event["type"]);
      continue;
    }
    const auto& find = event["find"];
    if (find["announced"]) announced.insert(find["family"]);
    if (find["family"] == "planet") CHECK(planets.insert(find["planet"]["id"].get<int>()).second);
  }
  const auto record = parsed(universe.record());
  CHECK(firsts == std::vector<std::string>{"nova", "first-star", "first-supernova", "rupture"});
  CHECK(record["planets"] == planets.size());
  CHECK(record["systems"] > 1);
  CHECK(announced.count("planet") == 1);
  CHECK(announced.count("system") == 1);
  CHECK(announced.count("well") ==
        record["wells"]["direct"].get<size_t>() + record["wells"]["stellar"].get<size_t>());
}

TEST_CASE("each well opens a child with its spin, the final well first, and no well opens one") {
  const Universe universe = livedOut(resolveAddress({.level = GENERATE("202", "256"), .side = "64"}));
  const auto children = parsed(universe.children());
  REQUIRE(children.size() == parsed(universe.wells()).size());
  std::set<std::string> seeds;
  for (const auto& child : children) {
    CHECK(seeds.insert(child["address"]["seed"]).second);
    CHECK(child["mass"] <= children[0]["mass"]);
    CHECK(child["address"]["level"] == std::min(universe.address().level + 1, 256));
    CHECK_THAT(child["address"]["spin"].get<double>(),
               WithinAbs(parsed(universe.well(child["well"]))["spin"].get<double>(), 5e-4));
  }

  const Universe barren = livedOut(resolveAddress({.level = "1"}));
  REQUIRE(parsed(barren.wells()).empty());
  const auto only = parsed(barren.children());
  REQUIRE(only.size() == 1);
  CHECK(only[0]["well"].is_null());
  CHECK(only[0]["address"]["side"] == 16);
}

TEST_CASE("the torus carries each row at its own speed, in whole cells as they add up") {
  const double spin = GENERATE(0.9, -0.9);
  Cells cells(64);
  for (int row = 0; row < 64; ++row) cells.occupied.set(row, 0, true);
  Field field(cells, stillRule);
  Scanner scanner(field);
  // sqrt(2 G M / side) = 1/2.
  for (int flip = 1; flip <= 30; ++flip) dragTorus(field, scanner, spin, {0.125}, 64, flip);
  const int sense = spin > 0 ? 1 : -1;
  CHECK(field.occupied(0, 0));
  CHECK(field.occupied(16, 6 * sense));
  CHECK(field.occupied(32, 13 * sense));
  CHECK(field.population() == 64);
}

TEST_CASE("a drain reaches as far as a cell could have fallen, up to four cells") {
  CHECK_THAT(drainRadius({1e-3}, 60, 10), WithinRel(3, 1e-9));
  CHECK(drainRadius({1e-3}, 600, 10) == 4);
  CHECK(drainRadius({1e-3}, 600, 0) == 0);
}

TEST_CASE("drains return the cells that they null, and leave 70% of a side-256 field", "[survey]") {
  std::string full = "x=256,y=256,rule=B/S012345678\n";
  for (int row = 0; row < 256; ++row) full += "256o$";
  full.back() = '!';
  const Universe universe =
      livedOut(resolveAddress({.seed = GENERATE("a", "b", "c"), .spin = "0", .pattern = full}));
  int returned = 0;
  for (const auto& well : parsed(universe.wells())) returned += well["returnedData"].get<int>();
  CHECK(parsed(universe.status())["cells"] == 256 * 256 - returned);
  CHECK(returned > 1000);
  CHECK(returned < 0.3 * 256 * 256);
}
