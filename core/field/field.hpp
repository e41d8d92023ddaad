#pragma once

#include <cstdint>
#include <span>

#include "../support/archive.hpp"
#include "cells.hpp"
#include "rule.hpp"

namespace nullwell {

// The torus of pulsing cells. Places wrap.
class Field {
 public:
  Field(Cells cells, Rule rule, int flips = 0);

  [[nodiscard]] int side() const { return cells_.side(); }
  [[nodiscard]] int flips() const { return flips_; }
  [[nodiscard]] Rule rule() const { return rule_; }
  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] int population() const { return cells_.occupied.count(); }
  [[nodiscard]] bool occupied(int row, int col) const { return cells_.occupied.at(row, col); }

  void flip();

  // The torus's frame drag; positive toward higher columns.
  void carryRow(int row, int cells);

  // Nulls the cells whose centres, at (r + 0.5, c + 0.5), lie within the radius, and returns how many
  // were non-null.
  int clearDisc(double row, double col, double radius);

  // In the layout of a frame: tone is lit XOR the flip's parity, which a steady cell keeps.
  void writePlanes(std::span<uint32_t> occupied, std::span<uint32_t> tone) const;

  void archive(Archive& archive);

 private:
  Cells cells_, spare_;
  Rule rule_;
  int32_t flips_;
};

}  // namespace nullwell
