#pragma once

#include <array>
#include <optional>
#include <vector>

#include "support/simd.hpp"
#include "support/torus.hpp"

namespace nullwell {

// Finds the wells that are near a point: within three blocks of it on each axis. Such a well bars a new
// site there, and can hold a planet there. Wells go by their index in a list.
class WellMap {
 public:
  static constexpr int nearBlocks = 3;

  explicit WellMap(int side);

  void clear();
  void add(Point at, int index);

  [[nodiscard]] bool areNear(Point a, Point b) const;
  [[nodiscard]] std::optional<int> nearest(Point at) const;

  // Calls visit(index) for the wells that were added in a point's own cell, in that order.
  template <class Visit>
  void forEachInCell(Point at, const Visit& visit) const {
    const Tile& tile = tiles_[torus_.square(at, tileLevel)];
    for (int i = 0; i < tile.count; ++i) {
      const Marks& marks = tile.marks[i / lanes];
      const uint32_t differing = (marks.x[i % lanes] ^ at.x) | (marks.y[i % lanes] ^ at.y);
      if (differing >> torus_.cellShift == 0) visit(marks.index[i % lanes]);
    }
  }

 private:
  static constexpr int tileLevel = 4;

  // Lanes to spare repeat the first, which changes no answer.
  struct Marks {
    std::array<uint32_t, lanes> x, y, index;
  };
  // The wells that are near some part of a square.
  struct Tile {
    std::vector<Marks> marks;
    int count = 0;
  };

  // The least coordinate that is near this one. Those up to nearSpan_ past it are near too.
  [[nodiscard]] uint32_t nearFrom(uint32_t coordinate) const {
    return (coordinate & blockStart_) - nearBefore_;
  }

  Torus torus_;
  int across_;
  uint32_t blockStart_, nearBefore_, nearSpan_;  // a mask, and two lengths in the units of a Point
  std::vector<Tile> tiles_;
};

}  // namespace nullwell
