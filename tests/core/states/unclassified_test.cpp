#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/field/drawing.hpp"
#include "core/states/movie.hpp"
#include "states/patches.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// The first `cells` of a block 8 wide are non-null whenever `isOn` says so.
Movie flickering(int cells, const std::function<bool(int flip, int cell)>& isOn) {
  return [=](int flip, int row, int col) {
    return litIf(col < 8 && 8 * row + col < cells && isOn(flip, 8 * row + col));
  };
}

bool restlessly(int flip, int /*cell*/) { return unrepeating(flip); }
bool isFound(int side, const Movie& movie) { return !watch(Family::unclassified, side, movie).empty(); }

}  // namespace

TEST_CASE("four cells of Rug fill a torus of 8 with an unclassified state") {
  const Finds finds = only(Family::unclassified, live(Field(drawn(8, "o..o/.oo."), makeRule("234", "")), 48));
  REQUIRE(isOne(finds, "patches=1,octave=6"));
  CHECK((finds[0].flip == 48 && finds[0].cells == 64 && finds[0].tier == 5));

  History history(Field(Cells(8), stillRule));
  for (Field field(drawn(8, "o..o/.oo."), makeRule("234", "")); field.flips() <= 48; field.flip())
    history.record(field);
  CHECK(countPatches({{{0, 0, ~Tile{0}}}, 64}, soup(8, 0, 100).occupied, history, 8) == 13);
}

TEST_CASE("a block under B1/S1 leaves nothing unclassified at flip 48") {
  CHECK(only(Family::unclassified, live(Field(drawn(64, "oo/oo"), makeRule("1", "1")), 48)).empty());
}

TEST_CASE("an unclassified state has 64 uncarried cells, and is measured along its longer side") {
  CHECK(isFound(16, flickering(64, restlessly)));
  CHECK_FALSE(isFound(16, flickering(63, restlessly)));
  CHECK(watchCarried(Family::unclassified, 16, flickering(64, restlessly), 7, 1).empty());
  CHECK(isFound(32, [](int flip, int row, int) { return litIf(row < 2 && unrepeating(flip)); }));
}

TEST_CASE("an unclassified state has at most 48 patches") {
  // The flips at which it is null add one more.
  const auto showing = [](int patches) {
    return [block = blockWithPatches(16, patches - 1)](int flip, int row, int col) {
      return unrepeating(flip) ? block.at(row, col) : Cell::null;
    };
  };
  CHECK(isOne(watch(Family::unclassified, 16, showing(48)), "patches=6,octave=6"));
  CHECK(isOne(watch(Family::unclassified, 16, showing(47)), "patches=5,octave=6"));
  CHECK_FALSE(isFound(16, showing(49)));
}

TEST_CASE("an unclassified state has no period, nor one up to 8 over the last 24 flips") {
  const auto settling = [](int period, int frames) {
    return flickering(64, [=](int flip, int) { return (flip % period == 0) == (flip > 48 - frames); });
  };
  CHECK_FALSE(isFound(16, settling(GENERATE(3, 5, 7, 8), 24)));
  CHECK(isFound(16, settling(8, 23)));
  CHECK(isFound(16, settling(9, 47)));
  CHECK_FALSE(isFound(16, settling(16, 48)));
}

TEST_CASE("at least half of an unclassified state has stirred in the last 8 frames") {
  const auto dying = [](int lasting, int lastFlip) {
    return flickering(
        64, [=](int flip, int cell) { return cell < lasting ? unrepeating(flip) : flip == lastFlip; });
  };
  CHECK(isFound(16, dying(32, 38)));
  CHECK_FALSE(isFound(16, dying(31, 38)));
  CHECK(isFound(16, dying(0, 39)));
}

TEST_CASE("under half of an unclassified state is wave") {
  // Columns 1 to 64 follow the one behind them. The rest of the line flickers as one.
  const auto line = [](int cells) {
    return [=](int flip, int row, int col) {
      return litIf(row == 0 && col < cells && unrepeating(col <= 64 ? flip - col : flip + 7));
    };
  };
  CHECK(watch(Family::wave, 256, line(128)).at(0).cells == 64);
  CHECK_FALSE(isFound(256, line(128)));
  CHECK(isFound(256, line(129)));
}

TEST_CASE("patches are counted in rows that are uniform, up to and past the state's edge") {
  const Cells phases = drawn(16, "o/o/o/x/o/x/x/x/o/o");
  const int calmCols = GENERATE(0, 4);
  // The calm columns have a period, but look like the rest in the last 16 frames.
  const auto sheets = [&](int flip, int row, int col) {
    return unrepeating(col < calmCols ? 33 + (flip + 15) % 16 : flip) ? phases.at(row, 0) : Cell::null;
  };
  CHECK(
      isOne(watch(Family::unclassified, 16, sheets), calmCols ? "patches=1,octave=6" : "patches=1,octave=7"));
}
