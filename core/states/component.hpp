#pragma once

#include <bit>
#include <vector>

#include "field/plane.hpp"

namespace nullwell {

// It may run over the torus's edge.
struct Box {
  int top, left, rows, cols;
};

// A component's cells in one tile. The corner is not wrapped, so neighbours have neighbouring corners.
struct Piece {
  int row, col;
  Tile cells;
};

// An 8-connected set of cells.
struct Component {
  std::vector<Piece> pieces;
  int cells = 0;
  bool wraps = false;  // it meets itself round the torus

  [[nodiscard]] int octave() const { return std::bit_width(static_cast<unsigned>(cells)) - 1; }
  [[nodiscard]] Box box() const;
  [[nodiscard]] int countIn(const Plane& mask) const;
  [[nodiscard]] bool meets(const Plane& mask) const;
  void addTo(Plane& mask) const;

  // For a component whose box fits a tile: its cells, or those of them in `mask`, moved to the corner.
  [[nodiscard]] Tile asTile(const Box& box, const Plane* mask = nullptr) const;
};

}  // namespace nullwell
