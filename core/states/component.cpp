#include "states/component.hpp"

#include <algorithm>
#include <climits>

#include "states/tiles.hpp"

namespace nullwell {

Box Component::box() const {
  int top = INT_MAX, left = INT_MAX, bottom = INT_MIN, right = INT_MIN;
  for (const Piece& piece : pieces) {
    const uint8_t columns = columnsOf(piece.cells);
    top = std::min(top, piece.row + std::countr_zero(piece.cells) / tileSide);
    bottom = std::max(bottom, piece.row + tileSide - std::countl_zero(piece.cells) / tileSide);
    left = std::min(left, piece.col + std::countr_zero(columns));
    right = std::max(right, piece.col + tileSide - std::countl_zero(columns));
  }
  return {top, left, bottom - top, right - left};
}

int Component::countIn(const Plane& mask) const {
  int count = 0;
  for (const Piece& piece : pieces) count += std::popcount(piece.cells & mask.tile(piece.row, piece.col));
  return count;
}

bool Component::meets(const Plane& mask) const {
  return std::ranges::any_of(
      pieces, [&](const Piece& piece) { return (piece.cells & mask.tile(piece.row, piece.col)) != 0; });
}

void Component::addTo(Plane& mask) const {
  for (const Piece& piece : pieces) mask.addTile(piece.row, piece.col, piece.cells);
}

Tile Component::asTile(const Box& box, const Plane* mask) const {
  Tile moved = 0;
  for (const Piece& piece : pieces) {
    const Tile kept = mask ? piece.cells & mask->tile(piece.row, piece.col) : piece.cells;
    const int shift = tileSide * (piece.row - box.top) + piece.col - box.left;
    moved |= shift < 0 ? kept >> -shift : kept << shift;
  }
  return moved;
}

}  // namespace nullwell
