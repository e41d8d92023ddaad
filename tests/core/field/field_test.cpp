#include "field/field.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <vector>

#include "core/field/drawing.hpp"
#include "field/rule_table.hpp"
#include "universe/frame.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// The pulse rule as it is worded, for one cell.
Cell nextCell(const Cells& cells, Rule rule, int row, int col) {
  int neighbours = 0, lead = 0, orthogonalLead = 0;
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      const Cell other = cells.at(row + down, col + across);
      if ((down == 0 && across == 0) || other == Cell::null) continue;
      ++neighbours;
      lead += other == Cell::lit ? 1 : -1;
      if (down == 0 || across == 0) orthogonalLead += other == Cell::lit ? 1 : -1;
    }
  }
  const Cell own = cells.at(row, col);
  if (!((own == Cell::null ? rule.birth : rule.survival) >> neighbours & 1)) return Cell::null;
  if (own != Cell::null) return own == Cell::lit ? Cell::dark : Cell::lit;
  return (lead != 0 ? lead : orthogonalLead) > 0 ? Cell::dark : Cell::lit;
}

template <class CellAt>
Cells tabulated(int side, CellAt cellAt) {
  Cells cells(side);
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) cells.set(row, col, cellAt(row, col));
  }
  return cells;
}

}  // namespace

TEST_CASE("a flip follows the pulse rule cell by cell") {
  const int side = GENERATE(8, 16, 64, 256);
  std::vector<Rule> rules{stillRule, makeRule("12345678", "")};
  for (const RuleRow& row : ruleTable) rules.push_back(row.rule);
  std::mt19937 random(side);
  for (int count = 0; count < 8; ++count)
    rules.push_back({uint16_t(random() & 0x1fe), uint16_t(random() & 0x1ff)});
  for (const Rule rule : rules) {
    CAPTURE(side, ruleText(rule));
    Field field(soup(side, random(), 30 + random() % 50), rule);
    for (int flip = 0; flip < 2; ++flip) {
      const Cells expected =
          tabulated(side, [&](int row, int col) { return nextCell(field.cells(), rule, row, col); });
      field.flip();
      REQUIRE(field.cells() == expected);
    }
  }
}

TEST_CASE("a newborn opposes the majority, then the orthogonal majority, and else is lit") {
  const auto newborn = [](std::string_view picture) {
    Field field(drawn(8, picture), makeRule("234", ""));
    field.flip();
    return field.cells().at(1, 1);
  };
  CHECK(newborn("oxo/.../...") == Cell::dark);
  CHECK(newborn("xox/.../...") == Cell::lit);
  CHECK(newborn("xo./.../...") == Cell::dark);
  CHECK(newborn("ox./.../...") == Cell::lit);
  CHECK(newborn("o.x/.../...") == Cell::lit);
}

TEST_CASE("a carried row turns round the torus with its phases") {
  const int side = GENERATE(8, 64, 256), by = GENERATE(0, 1, -1, 7, 64, -70, 1000);
  const Cells before = soup(side, 1);
  Field field(before, lifeRule);
  field.carryRow(5, by);
  CHECK(field.cells() ==
        tabulated(side, [&](int row, int col) { return before.at(row, row == 5 ? col - by : col); }));
}

TEST_CASE("a drain nulls the cells within its radius, across the edges too") {
  const int side = GENERATE(8, 32);
  std::mt19937 random(side);
  for (int trial = 0; trial < 100; ++trial) {
    const auto upTo = [&](int limit) { return random() % (8 * limit + 1) / 8.0; };
    const double row = upTo(side), col = upTo(side), radius = upTo(4);
    const Field before(soup(side, trial), lifeRule);
    Field field = before;
    const int cleared = field.clearDisc(row, col, radius);
    REQUIRE(field.cells() == tabulated(side, [&](int r, int c) {
              const double down = std::remainder(r + 0.5 - row, side),
                           across = std::remainder(c + 0.5 - col, side);
              return down * down + across * across <= radius * radius ? Cell::null : before.cells().at(r, c);
            }));
    REQUIRE(cleared == before.population() - field.population());
  }
}

TEST_CASE("a steady cell keeps its tone in a frame's planes") {
  const int side = GENERATE(8, 32, 64, 256), perRow = std::max(side / 32, 1);
  const Cells start = soup(side, 2);
  std::vector<uint32_t> expectedOccupied(Frame::planeWords(side)), expectedTone = expectedOccupied;
  int population = 0;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      expectedOccupied[row * perRow + col / 32] |= uint32_t{start.at(row, col) != Cell::null} << col % 32;
      expectedTone[row * perRow + col / 32] |= uint32_t{start.at(row, col) == Cell::lit} << col % 32;
      population += start.at(row, col) != Cell::null;
    }
  }
  for (Field field(start, stillRule); field.flips() < 3; field.flip()) {
    std::vector<uint32_t> occupied(expectedOccupied.size()), tone = occupied;
    field.writePlanes(occupied, tone);
    CHECK(occupied == expectedOccupied);
    CHECK(tone == expectedTone);
    CHECK(field.population() == population);
  }
}
