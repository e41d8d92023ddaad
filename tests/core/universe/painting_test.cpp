#include <algorithm>

#include "core/universe/lives.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// Sixteen tiles a side, with the letter in the middle.
const std::vector<std::string> letter{"#....#", "#....#", "#....#", "#....#",
                                      "######", "#....#", "#....#", "#....#"};
constexpr int tiles = 16, top = 4, left = 5;

bool inked(int row, int col) {
  return row >= top && row < top + 8 && col >= left && col < left + 6 && letter[row - top][col - left] == '#';
}

}  // namespace

TEST_CASE("a painted letter is still legible in the matter at mid-life") {
  const int side = GENERATE(64, 256);
  std::string painting;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col)
      painting += inked(row * tiles / side, col * tiles / side) ? 'O' : '.';
    painting += '\n';
  }
  Universe universe(resolveAddress({.seed = GENERATE("a", "b"),
                                    .side = std::to_string(side),
                                    .rule = "B/S012345678",
                                    .pattern = painting}));
  while (universe.flips() < novaMoment + side / 4) universe.step();

  std::array<std::array<double, tiles>, tiles> contrast{};
  for (const FrameBody& body : Frame(universe.frame().data()).bodies) {
    contrast[body.y >> 28][body.x >> 28] += body.mass * tiles * tiles / Laws(side).matter;
  }
  std::vector<double> ink, paper;
  for (int row = top - 1; row <= top + 8; ++row) {
    for (int col = left - 1; col <= left + 6; ++col)
      (inked(row, col) ? ink : paper).push_back(contrast[row][col]);
  }
  // The chance that an inked tile is denser than one of the paper round it: a half if nothing shows.
  double denser = 0;
  for (const double stroke : ink)
    denser += static_cast<double>(std::ranges::count_if(paper, [&](double tile) { return stroke > tile; }));
  CAPTURE(side);
  CHECK(denser / static_cast<double>(ink.size() * paper.size()) > 0.9);
}
