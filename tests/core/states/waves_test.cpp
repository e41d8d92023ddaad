#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/field/drawing.hpp"
#include "core/states/movie.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// A random texture that jumps (down, across) every `flips`.
Movie sliding(int down, int across, int flips) {
  return [=, texture = soup(32, 4)](int flip, int row, int col) {
    return texture.at(row - down * (flip / flips), col - across * (flip / flips));
  };
}

bool onBar(int flip, int col) { return (col + 700 - flip) % 7 < 3; }

}  // namespace

TEST_CASE("a wave runs in any of 8 directions, at one cell in 1 to 4 flips or two cells in 4") {
  const int down = GENERATE(-1, 0, 1), across = GENERATE(-1, 0, 1);
  const auto [cells, flips] = GENERATE(table<int, int>({{1, 1}, {1, 2}, {1, 3}, {1, 4}, {2, 4}}));
  const Finds finds = watch(Family::wave, 32, sliding(down * cells, across * cells, flips));
  REQUIRE(finds.empty() == (down == 0 && across == 0));
  for (const StateFind& find : finds) {
    CHECK(find.velocityRows == 1.0 * down * cells / flips);
    CHECK(find.velocityCols == 1.0 * across * cells / flips);
    CHECK(find.period == flips);
  }
}

TEST_CASE("other paces, and a pattern that runs both ways, make no wave") {
  CHECK(watch(Family::wave, 32, sliding(0, 1, 5)).empty());
  CHECK(watch(Family::wave, 32, sliding(0, 3, 4)).empty());
  CHECK(watch(Family::wave, 32, sliding(1, 2, 4)).empty());
  CHECK(watch(Family::wave, 16, [](int flip, int, int col) { return litIf((flip + col) % 2 == 0); }).empty());
}

TEST_CASE("a wave has 64 cells") {
  // The first column has nothing behind it to follow.
  const auto bars = [](int missing) {
    return [=](int flip, int row, int col) {
      return litIf(within(row, col, 8, 9) && 9 * row + col != missing && onBar(flip, col));
    };
  };
  CHECK(isOne(watch(Family::wave, 16, bars(-1)), "flipsPerCell=1,diagonal=0,octave=6"));
  CHECK(watch(Family::wave, 16, bars(8)).empty());
  CHECK(watchCarried(Family::wave, 16, bars(-1), 7, 40).empty());
}

TEST_CASE("a wave has run for 12 flips") {
  const auto since = [](int start) {
    return [=](int flip, int row, int col) {
      return litIf(within(row, col, 8, 9) && onBar(flip, col) == (flip >= start));
    };
  };
  CHECK(watch(Family::wave, 16, since(36)).size() == 1);
  CHECK(watch(Family::wave, 16, since(37)).empty());
}

TEST_CASE("a wave's cells have changed in the last 12 flips") {
  // One front crosses the field at a cell a flip, so it has changed 12 columns.
  const auto front = [](int rows) {
    return [=](int flip, int row, int col) { return litIf(row < rows && col > 8 && col <= flip); };
  };
  const Finds finds = watch(Family::wave, 64, front(6));
  REQUIRE(finds.size() == 1);
  CHECK(finds[0].cells == 6 * 12);
  CHECK(watch(Family::wave, 64, front(5)).empty());
}
