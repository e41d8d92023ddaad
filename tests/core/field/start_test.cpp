#include "field/start.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <map>

#include "core/field/drawing.hpp"
#include "field/rule_table.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

template <class Test>
bool everywhere(int side, Test test) {
  for (int place = 0; place < side * side; ++place) {
    if (!test(place / side, place % side)) return false;
  }
  return true;
}

bool isPinwheel(const Cells& cells) {
  return everywhere(cells.side(),
                    [&](int row, int col) { return cells.at(row, col) == cells.at(col, -1 - row); });
}

bool isMirrored(const Cells& cells) {
  return everywhere(cells.side(), [&](int row, int col) { return cells.at(row, col) == cells.at(col, row); });
}

bool isSheets(const Cells& cells) {
  return everywhere(cells.side(), [&](int row, int col) { return cells.at(row, col) == cells.at(row, 0); });
}

}  // namespace

TEST_CASE("seeds draw rules by their weights") {
  constexpr int seeds = 20'000;
  std::map<std::string, double> expected, drawnShare;
  for (const RuleRow& row : ruleTable) expected[ruleText(row.rule)] += row.weight;
  for (int seed = 0; seed < seeds; ++seed)
    drawnShare[ruleText(drawRule(Random(std::to_string(seed)), 256))] += 100.0 / seeds;
  for (const auto& [rule, share] : expected) CHECK(std::abs(drawnShare[rule] - share) < 1);
}

TEST_CASE("a patch has its row's width, density and symmetry") {
  struct Case {
    const char* rule;
    int width;
    double density;
    bool pinwheel, mirrored;
  };
  const Case patch = GENERATE(Case{"Nebula", 64, 0.4, true, true}, Case{"Frost", 64, 0.3, true, false},
                              Case{"Coral", 128, 0.55, true, false}, Case{"Amoeba", 256, 0.48, true, true},
                              Case{"Life", 64, 0.35, false, false}, Case{"B36/S23", 64, 0.35, false, false});
  CAPTURE(patch.rule);
  const Field field = startField(Random("patch"), 256, parseRule(patch.rule));
  const auto inside = [&](int place) { return std::abs(place - 127.5) < patch.width / 2.0; };
  CHECK(everywhere(
      256, [&](int row, int col) { return (inside(row) && inside(col)) || !field.occupied(row, col); }));
  CHECK(std::abs(1.0 * field.population() / patch.width / patch.width - patch.density) < 0.05);
  CHECK(std::abs(1.0 * field.cells().lit.count() / field.population() - 0.5) < 0.1);
  CHECK(isPinwheel(field.cells()) == patch.pinwheel);
  CHECK(isMirrored(field.cells()) == patch.mirrored);
}

TEST_CASE("a seed that draws Sheets keeps them when its rule is named") {
  int life = 0, sheets = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    const Random random(std::to_string(seed));
    if (drawRule(random, 128) == lifeRule)
      ++(isSheets(startField(random, 128, lifeRule).cells()) ? sheets : life);
  }
  CHECK((sheets > 8 && sheets < 35));
  CHECK((life > 70 && life < 130));
}

TEST_CASE("small fields are drawn again until they last, and tiny ones have no symmetry") {
  const int side = GENERATE(8, 16, 32);
  int empty = 0, symmetric = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const Random random(std::to_string(seed));
    Field field = startField(random, side, drawRule(random, side));
    symmetric += isPinwheel(field.cells());
    while (field.flips() < 512) field.flip();
    empty += field.population() == 0;
  }
  CHECK(empty <= 1);
  CHECK((side <= 16 ? symmetric == 0 : symmetric > 80));
}

TEST_CASE("a pattern is centred by its header's box") {
  CHECK(startField(readPattern("AB!", 16), 16, lifeRule).cells() == drawn(16, "ox", 7, 7));
  CHECK(startField(readPattern("x=16,y=16\n$2.AB!", 16), 16, lifeRule).cells() == drawn(16, "ox", 1, 2));
}
