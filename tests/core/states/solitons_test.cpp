#include <catch2/catch_test_macros.hpp>
#include <set>

#include "core/field/drawing.hpp"
#include "core/states/movie.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// `shape` jumps `stride` columns every `period` flips, and is gone in between.
Movie hopping(const Cells& shape, int stride, int period = 1) {
  return [=](int flip, int row, int col) {
    return (48 - flip) % period == 0 ? shape.at(row, col + stride * ((48 - flip) / period)) : Cell::null;
  };
}

bool glides(int side, std::string_view shape, int stride = 1, int period = 1) {
  return !watch(Family::soliton, side, hopping(drawn(side, shape), stride, period)).empty();
}

// A mover along the top rows, over scenery that stands still.
bool glidesAmid(int side, const std::function<bool(int row, int col)>& scenery) {
  const Movie mover = hopping(drawn(side, "oo/o."), 1);
  return !watch(Family::soliton, side, [&](int flip, int row, int col) {
            return row < 4 ? mover(flip, row, col) : litIf(scenery(row - 4, col));
          }).empty();
}

}  // namespace

TEST_CASE("a glider is a soliton at flip 48, and revives its small torus at flip 144") {
  const Finds finds = live(Field(drawn(16, ".o./..x/oox"), lifeRule), 512);
  REQUIRE(finds.size() == 2);
  const StateFind &soliton = finds[0], &revival = finds[1];
  CHECK((soliton.family == Family::soliton && soliton.tier == 4 && soliton.flip == 48));
  CHECK((soliton.period == 4 && soliton.cells == 5 && soliton.velocityRows == 0.25 &&
         soliton.velocityCols == 0.25));
  CHECK((soliton.row == 13 && soliton.col == 13 && soliton.top == 12 && soliton.rows == 3));
  CHECK((revival.family == Family::revival && revival.tier == 5 && revival.period == 64 &&
         revival.flip == 144));
}

TEST_CASE("Life's spaceships are each one species in every phase, with their known speed") {
  struct Ship {
    const char* picture;
    double down, across;
  };
  const auto ships = std::to_array<Ship>({{".o./..o/ooo", 0.25, 0.25},
                                          {".o..o/o..../o...o/oooo.", 0, -0.5},
                                          {"...o../.o...o/o...../o....o/ooooo.", 0, -0.5},
                                          {"...oo../.o....o/o....../o.....o/oooooo.", 0, -0.5}});
  std::set<uint64_t> species;
  for (const Ship& ship : ships) {
    CAPTURE(ship.picture);
    for (Field field(drawn(64, ship.picture), lifeRule); field.flips() < 4; field.flip()) {
      const Finds finds = only(Family::soliton, live(Field(field.cells(), lifeRule), 96));
      REQUIRE(finds.size() == 1);
      CHECK((finds[0].period == 4 && finds[0].velocityRows == ship.down &&
             finds[0].velocityCols == ship.across));
      species.insert(finds[0].signature);
    }
  }
  CHECK(species.size() == ships.size());
}

TEST_CASE("four cells that move one column in three flips are a soliton of velocity 1/3") {
  const std::array shapes{drawn(32, "ooo/o.."), drawn(32, "ooo/.o."), drawn(32, "oo./.oo")};
  const Finds finds = watch(Family::soliton, 32, [&](int flip, int row, int col) {
    return shapes[flip % 3].at(row, col - flip / 3);
  });
  REQUIRE(finds.size() == 1);
  CHECK((finds[0].period == 3 && finds[0].cells == 4 && finds[0].velocityRows == 0 &&
         finds[0].velocityCols == 1.0 / 3));
}

TEST_CASE("a row of equal still lifes is no soliton") {
  CHECK(
      only(Family::soliton, live(Field(drawn(32, "oo..oo..oo..oo/oo..oo..oo..oo"), lifeRule), 512)).empty());
}

TEST_CASE("a lump has 3 to 32 cells in a box of 8x8, and does not wrap") {
  CHECK_FALSE(glides(32, "oo"));
  CHECK(glides(32, "ooo"));
  CHECK(glides(32, "oooooooo/oooooooo/oooooooo/oooooooo"));
  CHECK_FALSE(glides(32, "oooooooo/oooooooo/oooooooo/oooooooo/o"));
  CHECK_FALSE(glides(32, "ooooooooo"));
  CHECK(glides(8, "o/o/o/o/o/o/o"));
  CHECK_FALSE(glides(8, "o/o/o/o/o/o/o/o"));
}

TEST_CASE("solitons are sought among at most 63 lumps, in a field at most a quarter full") {
  const auto lumps = [](int count) {
    return [=](int row, int col) { return row % 2 == 0 && col % 4 < 3 && row / 2 * 16 + col / 4 < count; };
  };
  CHECK(glidesAmid(64, lumps(62)));
  CHECK_FALSE(glidesAmid(64, lumps(63)));
  CHECK(glidesAmid(32, [](int row, int col) { return 32 * row + col < 256 - 3; }));
  CHECK_FALSE(glidesAmid(32, [](int row, int col) { return 32 * row + col < 256 - 2; }));
}

TEST_CASE("a soliton's period is at most 15, and its stride at most 2 more, and not half the torus") {
  CHECK(glides(32, "ooo", 1, 15));
  CHECK_FALSE(glides(32, "ooo", 1, 16));
  CHECK(glides(32, "ooo", 7, 5));
  CHECK_FALSE(glides(64, "ooo", 8, 5));
  CHECK(glides(8, "ooo", 3, 2));
  CHECK_FALSE(glides(8, "ooo", 4, 2));
}

TEST_CASE("a soliton had its shape three strides back, within half a cell") {
  const auto after = [](std::string_view first, int top, int left) {
    const Cells earlier = drawn(32, first, top, left - 3);
    const Movie mover = hopping(drawn(32, "oox/o.."), 1, 15);
    return watch(Family::soliton, 32,
                 [&](int flip, int row, int col) {
                   return flip == 3 ? earlier.at(row, col) : mover(flip, row, col);
                 })
        .size();
  };
  CHECK(after("xxo/x..", 0, 0) == 1);
  CHECK(after("oo/o./x.", 0, 0) == 1);
  CHECK(after("oox/o..", 1, 0) == 0);
  CHECK(after("oox/o..", 0, 1) == 0);
  CHECK(after("oxo/o..", 0, 0) == 0);
  CHECK(after("", 0, 0) == 0);
}

TEST_CASE("a move of under a cell is no stride") {
  // It turns at each flip, so that its box's centre moves half a cell on each axis.
  const std::array shapes{drawn(32, "ooo/o.."), drawn(32, "oo/o./o.", 0, 1)};
  const Finds finds = watch(Family::soliton, 32, [&](int flip, int row, int col) {
    return shapes[flip % 2].at(row - flip / 2, col - flip / 2);
  });
  REQUIRE(finds.size() == 1);
  CHECK(finds[0].period == 2);
}

TEST_CASE("a lump that the frame drag carried within the window is no soliton") {
  const Movie mover = hopping(drawn(32, "oo/o."), 1);
  CHECK(watchCarried(Family::soliton, 32, mover, 2, 1).size() == 1);
  CHECK(watchCarried(Family::soliton, 32, mover, 1, 16, 64).at(0).flip == 64);
  CHECK(watchCarried(Family::soliton, 32, mover, 1, 17, 64).empty());
}

TEST_CASE("only the nearest match counts, and a match in the same place ends the search") {
  const auto withDecoy = [](int when, int top) {
    const Movie mover = hopping(drawn(64, "ooo"), 7, 5);
    const Cells decoy = drawn(64, "ooo", top);
    return watch(Family::soliton, 64,
                 [&](int flip, int row, int col) {
                   return flip == when && row == top ? decoy.at(row, col) : mover(flip, row, col);
                 })
        .size();
  };
  CHECK(withDecoy(43, 6) == 0);
  CHECK(withDecoy(43, 7) == 1);
  CHECK(withDecoy(47, 0) == 0);
  CHECK(withDecoy(47, 1) == 1);
  // This one takes the mover's place two strides back.
  CHECK(withDecoy(38, 0) == 0);
}
