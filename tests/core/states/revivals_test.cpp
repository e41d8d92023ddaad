#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/field/drawing.hpp"
#include "core/states/movie.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// One cell that comes back every `period` flips.
Movie returning(int period) {
  return [=](int flip, int row, int col) { return litIf(16 * row + col == flip % period); };
}

}  // namespace

TEST_CASE("a row of ten revives with period 30 at flip 64") {
  const Finds finds = only(Family::revival, live(Field(drawn(32, "oooooooooo"), lifeRule), 512));
  REQUIRE(isOne(finds, "period=30"));
  CHECK((finds[0].period == 30 && finds[0].flip == 64 && finds[0].cells == 1024));
}

TEST_CASE("a revival has a period from 17 to 170, and has come twice") {
  const auto [period, flip] = GENERATE(table<int, int>({{17, 48}, {24, 48}, {25, 64}, {170, 352}}));
  const Finds finds = watch(Family::revival, 16, returning(period), 400);
  REQUIRE(finds.size() == 1);
  CHECK((finds[0].period == period && finds[0].flip == flip));
}

TEST_CASE("multiples of a short period, and a longer one, are no revival") {
  CHECK(watch(Family::revival, 16, returning(GENERATE(1, 2, 6, 16, 171)), 400).empty());
}

TEST_CASE("a field that is as it was two flips ago does not revive") {
  const auto repeatingAt = [](int early) {
    return [=](int flip, int row, int col) { return returning(19)(flip == early ? 48 : flip, row, col); };
  };
  CHECK(watch(Family::revival, 16, repeatingAt(46)).empty());
  CHECK(watch(Family::revival, 16, repeatingAt(45)).size() == 1);
}

TEST_CASE("no revival is sought for 340 flips after the frame drag") {
  CHECK(watchCarried(Family::revival, 16, returning(17), 15, 12, 400).at(0).flip == 352);
  CHECK(watchCarried(Family::revival, 16, returning(17), 15, 13, 400).at(0).flip == 368);
}
