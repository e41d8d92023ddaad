// Stripes and crystals: squares of 8×8 periodic cells whose occupancy repeats along rows and columns.

#include <tuple>

#include "states/masks.hpp"
#include "states/search.hpp"

namespace nullwell {
namespace {

constexpr int longestRepeat = 4;  // cells

// The least shift, down or else across, that maps a square onto itself.
int leastRepeat(Tile square, int down, int across) {
  int cells = 1;
  while ((square ^ square >> (tileSide * down + across) * cells) &
         block(tileSide - down * cells, tileSide - across * cells))
    ++cells;
  return cells;
}

void reportSquare(Search& search, int top, int left) {
  const Plane& occupied = search.history.frame(0).occupied;
  Tile square = 0;
  for (int line = 0; line < tileSide; ++line)
    square |= Tile{occupied.run(top + line, left) & 0xff} << 8 * line;
  int rows = leastRepeat(square, 1, 0), cols = leastRepeat(square, 0, 1);
  if (rows * cols == 1 || 4 * std::popcount(square & block(rows, cols)) < rows * cols) return;
  std::tuple least(longestRepeat + 1, 0, Tile{0});
  for (int step = 0; step < 8; ++step) {
    square = nextSymmetry(square, step);
    if (step % 2 == 0) std::swap(rows, cols);
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < cols; ++col) {
        least = std::min(least, {rows, cols, square >> (tileSide * row + col) & block(rows, cols)});
      }
    }
  }
  const auto [unitRows, unitCols, unit] = least;
  search.sightings.add(unitRows == 1 ? Family::stripes : Family::crystal,
                       {{"rows", unitRows}, {"cols", unitCols}, {"unit", unit}},
                       {top, left, tileSide, tileSide}, tileSide * tileSide, {});
}

// Keeps the corners of those squares that repeat in this direction. Repeats of 1 and 2 are ones of 4.
void keepRepeating(Search& search, Plane& corners, int down, int across) {
  Plane &spare = search.scratch[1], &byThree = search.scratch[2], &byFour = search.scratch[3];
  for (const int cells : {3, longestRepeat}) {
    Plane& alike = cells == 3 ? byThree : byFour;
    alike.clear();
    addUnlike(alike, search.history.frame(0).occupied, down * cells, across * cells);
    invert(alike);
    keepCorners(alike, tileSide - down * cells, tileSide - across * cells, spare);
  }
  compute(corners,
          [&](int index) { return load(corners, index) & (load(byThree, index) | load(byFour, index)); });
}

}  // namespace

void findLattices(Search& search) {
  Plane& corners = search.scratch[0] = search.rhythms.aperiodic;
  invert(corners);
  keepCorners(corners, tileSide, tileSide, search.scratch[1]);
  keepRepeating(search, corners, 1, 0);
  keepRepeating(search, corners, 0, 1);
  // Two such squares a cell apart overlap in more than both their repeats, so they have one unit cell:
  // a square with another above it or to its left tells nothing new.
  const int side = corners.side();
  const uint64_t inRow = side < 64 ? (uint64_t{1} << side) - 1 : ~uint64_t{0};
  for (int row = 0; row < side; ++row) {
    const std::span<const uint64_t> own = corners.row(row), above = corners.row(row - 1);
    for (int word = 0; 64 * word < side; ++word) {
      const uint64_t told =
          own[word] << 1 | (word > 0 ? own[word - 1] >> 63 : 0) | (row > 0 ? above[word] : 0);
      for (uint64_t left = own[word] & ~told & inRow; left; left &= left - 1) {
        reportSquare(search, row, 64 * word + std::countr_zero(left));
      }
    }
  }
}

}  // namespace nullwell
