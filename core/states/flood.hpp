#pragma once

#include <vector>

#include "states/component.hpp"

namespace nullwell {

// Lists the components of a mask by flooding them, a tile of 64 cells at a time.
class Flood {
 public:
  explicit Flood(int side);

  // Components of fewer than `fewest` cells are passed over. The mask is copied.
  void start(const Plane& mask, int fewest);

  // Null at the end. Valid until the next call.
  const Component* next();

 private:
  void fillFrom(int row, int col, Tile seed);
  void reach(int row, int col, Tile touched);
  [[nodiscard]] int tileAt(int row, int col) const {
    return ((row & (side_ - 1)) >> 3 << rowShift_) + ((col & (side_ - 1)) >> 3);
  }

  int side_, rowShift_;
  int fewest_ = 0, cursor_ = 0;
  std::vector<Tile> dry_;  // the mask's cells that no flood has reached yet
  Component component_;
  // Each tile has a chain of the component's pieces, one for each lap of the torus that reached it.
  std::vector<int> lastPiece_, earlierPiece_;
  std::vector<Piece> front_, nextFront_;
};

}  // namespace nullwell
