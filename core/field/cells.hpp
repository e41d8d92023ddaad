#pragma once

#include <cstdint>

#include "../support/archive.hpp"
#include "plane.hpp"

namespace nullwell {

enum class Cell : uint8_t { null, lit, dark };

// Every cell of the torus at one flip. Only occupied cells are lit.
struct Cells {
  explicit Cells(int side) : occupied(side), lit(side) {}

  bool operator==(const Cells&) const = default;

  [[nodiscard]] int side() const { return occupied.side(); }

  [[nodiscard]] Cell at(int row, int col) const {
    if (!occupied.at(row, col)) return Cell::null;
    return lit.at(row, col) ? Cell::lit : Cell::dark;
  }

  void set(int row, int col, Cell cell) {
    occupied.set(row, col, cell != Cell::null);
    lit.set(row, col, cell == Cell::lit);
  }

  void archive(Archive& archive) {
    archive.bytes(std::as_writable_bytes(occupied.words()));
    archive.bytes(std::as_writable_bytes(lit.words()));
  }

  Plane occupied, lit;
};

}  // namespace nullwell
