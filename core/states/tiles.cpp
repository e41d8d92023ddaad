#include "states/tiles.hpp"

#include <algorithm>

namespace nullwell {
namespace {

// Swaps the off-diagonal quarters of every 2×2, then 4×4, then 8×8 square.
Tile transposed(Tile cells) {
  const auto swapQuarters = [&](Tile upperRight, int distance) {
    const Tile unlike = (cells ^ cells >> distance) & upperRight;
    cells ^= unlike | unlike << distance;
  };
  swapQuarters(0x00aa00aa00aa00aa, 7);
  swapQuarters(0x0000cccc0000cccc, 14);
  swapQuarters(0x00000000f0f0f0f0, 28);
  return cells;
}

}  // namespace

Tile nextSymmetry(Tile cells, int step) { return step % 2 ? __builtin_bswap64(cells) : transposed(cells); }

Shape canonical(Shape shape) {
  Shape least{~Tile{0}, ~Tile{0}};
  for (int step = 0; step < 8; ++step) {
    shape = {nextSymmetry(shape.occupied, step), nextSymmetry(shape.lit, step)};
    const int corner = (std::countr_zero(shape.occupied) & -8) + std::countr_zero(columnsOf(shape.occupied));
    const Tile occupied = shape.occupied >> corner, lit = shape.lit >> corner;
    least = std::min(least, {occupied, std::min(lit, occupied ^ lit)});
  }
  return least;
}

std::array<Tile, 9> neighbourhood(const Plane& plane, int row, int col) {
  const Tile own = plane.tile(row, col);
  const Tile west = (own << 1 & ~firstColumn) | (plane.tile(row, col - tileSide) >> 7 & firstColumn);
  const Tile east = (own >> 1 & ~lastColumn) | (plane.tile(row, col + tileSide) << 7 & lastColumn);
  const Tile above = plane.run(row - 1, col - 1), below = plane.run(row + tileSide, col - 1);
  std::array<Tile, 9> cells{west, own, east};
  for (int across = 0; across < 3; ++across) {
    cells[3 + across] = cells[across] << 8 | (above >> across & 0xff);
    cells[6 + across] = cells[across] >> 8 | below >> across << 56;
  }
  return cells;
}

}  // namespace nullwell
