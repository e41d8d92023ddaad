#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/field/drawing.hpp"
#include "core/states/movie.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// A row of cells, each non-null once in its own period.
Movie blinking(const std::vector<int>& periods) {
  return [=](int flip, int row, int col) {
    return litIf(row == 0 && col < std::ssize(periods) && flip % periods[col] == 0);
  };
}

// One cell that visits these places in turn.
Movie touring(const std::vector<std::pair<int, int>>& places) {
  return
      [=](int flip, int row, int col) { return litIf(places[flip % places.size()] == std::pair(row, col)); };
}

}  // namespace

TEST_CASE("a blinker is a breather of four cells") {
  const Finds finds = live(Field(drawn(16, "ooo"), lifeRule), 96);
  REQUIRE(finds.size() == 1);
  CHECK(finds[0].family == Family::breather);
  CHECK((finds[0].cells == 4 && finds[0].period == 2 && finds[0].tier == 2));
}

TEST_CASE("a core has 4 cells") {
  CHECK(isOne(watch(Family::breather, 16, blinking({2, 2, 2, 2})), "shape=15"));
  CHECK(watch(Family::breather, 16, blinking({2, 2, 2})).empty());
  CHECK(watch(Family::breather, 16, blinking({2, 2, 2, 4})).empty());
}

TEST_CASE("a core's cells touch no cell without a period") {
  CHECK(watch(Family::breather, 16, blinking({2, 2, 2, 2, 17})).empty());
  CHECK(isOne(watch(Family::breather, 16, blinking({2, 2, 2, 2, 2, 17})), "shape=15"));
}

TEST_CASE("a time crystal's beat is the lcm of its cells' periods, from 3 to 16") {
  const int beat = GENERATE(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  const Finds finds = watch(Family::timeCrystal, 16, blinking({beat, beat, beat, beat}));
  REQUIRE(isOne(finds, "beat=" + std::to_string(beat) + ",size=4"));
  CHECK(finds[0].tier == (beat < 6 ? 2 : 3));
}

TEST_CASE("beats of 2 and of over 16 make no time crystal") {
  CHECK(isOne(watch(Family::timeCrystal, 16, blinking({3, 4, 2, 6})), "beat=12,size=4"));
  CHECK(watch(Family::timeCrystal, 16, blinking({2, 2, 2, 2})).empty());
  CHECK(watch(Family::timeCrystal, 16, blinking({17, 17, 17, 17})).empty());
  CHECK(watch(Family::timeCrystal, 16, blinking({2, 2, 9, 9})).empty());
}

TEST_CASE("the beat is that of occupancy, though phases take twice as long") {
  const auto movie = [](int flip, int row, int col) {
    return pulsing(blinking({3, 3, 3, 3})(flip, row, col), flip);
  };
  CHECK(isOne(watch(Family::timeCrystal, 16, movie), "beat=3,size=4"));
}

TEST_CASE("a rotor is turned half round after half a beat") {
  const Movie round = touring({{0, 0}, {0, 1}, {1, 1}, {1, 0}});
  CHECK(isOne(watch(Family::rotor, 16, round), "beat=4,size=4"));
  CHECK(watch(Family::timeCrystal, 16, round).empty());
}

TEST_CASE("a core that does not turn, or keeps a mirror axis, is a time crystal") {
  const Movie movie =
      GENERATE(touring({{0, 0}, {0, 1}, {1, 0}, {1, 1}}), touring({{0, 0}, {0, 1}, {0, 3}, {0, 2}}),
               touring({{0, 0}, {1, 1}, {3, 3}, {2, 2}}), touring({{0, 0}, {0, 1}, {1, 1}, {1, 0}, {9, 9}}));
  CHECK(watch(Family::rotor, 16, movie).empty());
  CHECK(watch(Family::timeCrystal, 16, movie).size() == 1);
}

TEST_CASE("a carried row has no oscillators") {
  CHECK(watchCarried(Family::breather, 16, blinking({2, 2, 2, 2}), 0, 1).empty());
  CHECK(watchCarried(Family::breather, 16, blinking({2, 2, 2, 2}), 5, 1).size() == 1);
}

TEST_CASE("a core that wraps has no centre, and is no rotor") {
  const Movie round = touring({{0, 0}, {0, 1}, {1, 1}, {1, 0}});
  const Movie band = [&](int flip, int row, int col) { return round(flip, row, col % 2); };
  CHECK(watch(Family::rotor, 16, band).empty());
  CHECK(isOne(watch(Family::timeCrystal, 16, band), "beat=4,octave=5"));
}
