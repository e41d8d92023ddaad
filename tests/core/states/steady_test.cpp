#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/field/drawing.hpp"
#include "core/states/movie.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

Finds watchStill(Family family, const Cells& cells) {
  return watch(family, cells.side(),
               [&](int flip, int row, int col) { return pulsing(cells.at(row, col), flip); });
}

Cells filled(Cells cells, Cell cell, int top, int left, int rows, int cols) {
  for (int place = 0; place < rows * cols; ++place) cells.set(top + place / cols, left + place % cols, cell);
  return cells;
}

Cells litBlock(int rows, int cols) { return filled(Cells(32), Cell::lit, 0, 0, rows, cols); }
Cells without(const Cells& cells, int row, int col) { return filled(cells, Cell::null, row, col, 1, 1); }

}  // namespace

TEST_CASE("a plain pulse has 4 to 63 cells") {
  CHECK(watchStill(Family::pulse, litBlock(1, 3)).empty());
  CHECK(isOne(watchStill(Family::pulse, litBlock(2, 2)), "shape=771"));
  CHECK(isOne(watchStill(Family::pulse, litBlock(7, 9)), "octave=5"));
  CHECK(watchStill(Family::pulse, litBlock(8, 8)).empty());
}

TEST_CASE("a plain pulse's species is its shape up to 8 cells, its count up to 15, then its octave") {
  const auto species = [](std::string_view picture) {
    return watchStill(Family::pulse, drawn(32, picture)).size();
  };
  CHECK(species("ooo..x./o....x./.....xo") == 1);
  CHECK(species("oooo..ooo/oooo..o.o/......ooo") == 2);
  CHECK(species("ooooo..ooo/oooo...ooo/.......ooo") == 1);
  CHECK(isOne(watchStill(Family::pulse, litBlock(3, 5)), "size=15"));
  CHECK(isOne(watchStill(Family::pulse, litBlock(4, 4)), "octave=4"));
}

TEST_CASE("a plain pulse touches only cells that were null all through the window") {
  const auto withVisitor = [](int place, int when) {
    return watch(Family::pulse, 16, [=](int flip, int row, int col) {
      return pulsing(litIf(within(row, col, 2, 2) || (row == place && col == place && flip == when)), flip);
    });
  };
  CHECK(withVisitor(2, 1).empty());
  CHECK(withVisitor(2, 0).size() == 1);
  CHECK(withVisitor(3, 1).size() == 1);
}

TEST_CASE("glass has 64 cells and over 48 patches") {
  CHECK(isOne(watchStill(Family::glass, blockWithPatches(16, 49)), "octave=6,neighbours=6"));
  CHECK(watchStill(Family::glass, blockWithPatches(16, 48)).empty());
  const Cells small = without(blockWithPatches(16, 56), 0, 0);
  REQUIRE(distinctPatches(small) > 48);
  CHECK(watchStill(Family::glass, small).empty());
}

TEST_CASE("a domain wall has 32 contact cells between opposite domains of 64") {
  const Cells both = filled(litBlock(16, 4), Cell::dark, 0, 4, 16, 4);
  CHECK(isOne(watchStill(Family::wall, both), "octave=5,wraps=0"));
  CHECK(watchStill(Family::wall, without(both, 0, 7)).empty());
  CHECK(watchStill(Family::wall, without(both, 0, 0)).empty());
  CHECK(watchStill(Family::wall, filled(litBlock(16, 4), Cell::dark, 0, 4, 15, 5)).empty());
  CHECK(
      isOne(watchStill(Family::wall, filled(litBlock(32, 4), Cell::dark, 0, 4, 32, 4)), "octave=6,wraps=1"));
}

TEST_CASE("a condensate holds a solid 6x6 of one phase") {
  CHECK(isOne(watchStill(Family::condensate, litBlock(6, 6)), "octave=5,wraps=0"));
  CHECK(isOne(watchStill(Family::condensate, litBlock(6, 32)), "octave=7,wraps=1"));
  CHECK(watchStill(Family::condensate, litBlock(5, 20)).empty());
  CHECK(watchStill(Family::condensate, filled(litBlock(7, 7), Cell::dark, 1, 1, 1, 1)).empty());
}

namespace {

// A square of lattice, amid cells that have no period.
Finds watchLattice(Family family, std::string_view unit, int unitRows, int unitCols, int rows = 8,
                   int cols = 8) {
  const Cells cells = drawn(8, unit);
  return watch(family, 16, [&](int flip, int row, int col) {
    if (!within(row, col, rows, cols)) return litIf(flip == 20);
    return pulsing(cells.at(row % unitRows, col % unitCols), flip);
  });
}

}  // namespace

TEST_CASE("stripes fill 8x8 periodic cells, and repeat within 4") {
  CHECK(isOne(watchLattice(Family::stripes, "o.", 1, 2), "rows=1,cols=2,unit=1"));
  CHECK(isOne(watchLattice(Family::stripes, "o/./x", 3, 1), "rows=1,cols=3,unit=3"));
  CHECK(isOne(watchLattice(Family::stripes, "..o.", 1, 4, 16, 16), "rows=1,cols=4,unit=1"));
  CHECK(watchLattice(Family::stripes, "oo...", 1, 5).empty());
  CHECK(watchLattice(Family::stripes, "o.", 1, 2, 8, 7).empty());
  CHECK(watchLattice(Family::stripes, "o.", 1, 2, 7, 8).empty());
  CHECK(watchLattice(Family::stripes, "ox", 1, 2).empty());
  CHECK(watchLattice(Family::stripes, "o./.o", 2, 2).empty());
}

TEST_CASE("a crystal repeats both ways, and is at least a quarter full") {
  CHECK(isOne(watchLattice(Family::crystal, "o./.o", 2, 2), "rows=2,cols=2,unit=258"));
  CHECK(watchLattice(Family::crystal, "oo../oo../..../....", 4, 4, 16, 16).size() == 1);
  CHECK(watchLattice(Family::crystal, "oo../o.../..../....", 4, 4).empty());
  CHECK(watchLattice(Family::crystal, "ooo../.....", 2, 5).empty());
  CHECK(watchLattice(Family::crystal, "o.", 1, 2).empty());
}
