#pragma once

// Geometry within one tile of 8×8 cells.

#include <array>
#include <bit>
#include <compare>

#include "field/plane.hpp"

namespace nullwell {

inline constexpr Tile firstColumn = 0x0101010101010101, lastColumn = firstColumn << 7;

constexpr Tile firstCell(Tile cells) { return cells & -cells; }
constexpr Tile spreadUpAndDown(Tile cells) { return cells | cells << 8 | cells >> 8; }
constexpr Tile spreadSideways(Tile cells) {
  return cells | (cells << 1 & ~firstColumn) | (cells >> 1 & ~lastColumn);
}

// The block of rows × cols in the top left corner.
constexpr Tile block(int rows, int cols) {
  return (firstColumn >> 8 * (tileSide - rows)) * ((1U << cols) - 1);
}

// Bit c is set if column c has a cell.
constexpr uint8_t columnsOf(Tile cells) {
  for (const int shift : {32, 16, 8}) cells |= cells >> shift;
  return static_cast<uint8_t>(cells);
}

// Taken for steps 0 to 7 in turn, this runs through the eight symmetries of the square. The even steps
// swap rows and columns.
Tile nextSymmetry(Tile cells, int step);

struct Shape {
  Tile occupied = 0, lit = 0;

  auto operator<=>(const Shape&) const = default;
};

// The least of a shape's images under the eight symmetries, with lit and dark swapped or not.
Shape canonical(Shape shape);

// For the cells of the tile whose corner is (row, col): each of the nine cells of their 3×3 patches.
std::array<Tile, 9> neighbourhood(const Plane& plane, int row, int col);

}  // namespace nullwell
