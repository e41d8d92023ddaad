#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/field/drawing.hpp"
#include "field/rule_table.hpp"
#include "patterns/pattern.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

std::string runGolly(const std::string& rle, int flips) {
  const auto file =
      std::filesystem::temp_directory_path() / ("nullwell-golly-" + std::to_string(getpid()) + ".rle");
  const std::string quoted = " '" + file.string() + "'", result = " '" + file.string() + ".rle'";
  std::ofstream(file) << rle;
  const std::string command =
      "bgolly -q -q -m " + std::to_string(flips) + " -o" + result + quoted + " >/dev/null 2>&1";
  const int status = std::system(command.c_str());
  std::ostringstream text;
  text << std::ifstream(file.string() + ".rle").rdbuf();
  std::filesystem::remove(file);
  std::filesystem::remove(file.string() + ".rle");
  INFO("bgolly, from Debian's golly package, must be on PATH");
  REQUIRE(status == 0);
  return text.str();
}

// Golly writes only the box round the live cells.
Plane cropped(const Plane& cells) {
  const int side = cells.side();
  int top = side, left = side;
  for (int place = 0; place < side * side; ++place) {
    if (!cells.at(place / side, place % side)) continue;
    top = std::min(top, place / side);
    left = std::min(left, place % side);
  }
  Plane moved(side);
  for (int place = 0; place < side * side; ++place) {
    moved.set(place / side, place % side, cells.at(top + place / side, left + place % side));
  }
  return moved;
}

}  // namespace

TEST_CASE("occupancy equals Golly's on a torus after 500 flips, for every rule of the table") {
  const int side = GENERATE(16, 128);
  for (const RuleRow& row : ruleTable) {
    CAPTURE(side, row.name);
    Field field(soup(side, side + row.weight, row.percent), row.rule);
    const Pattern golly = readPattern(runGolly(fieldRle(field), 500), side);
    while (field.flips() < 500) field.flip();
    CHECK(golly.rule == row.rule);
    CHECK(golly.notices.empty());
    CHECK(golly.cells.occupied == cropped(field.cells().occupied));
    if (side == 128) CHECK(field.population() > 0);
  }
}
