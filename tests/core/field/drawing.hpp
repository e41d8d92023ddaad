#pragma once

#include <random>
#include <string>
#include <string_view>

#include "field/cells.hpp"

namespace nullwell::testing {

// Rows are split by "/"; "." is null, "o" lit and "x" dark.
inline Cells drawn(int side, std::string_view picture, int top = 0, int left = 0) {
  Cells cells(side);
  int row = top, col = left;
  for (const char letter : picture) {
    if (letter == '/') {
      ++row;
      col = left;
    } else {
      cells.set(row, col++, static_cast<Cell>(std::string_view(".ox").find(letter)));
    }
  }
  return cells;
}

inline std::string pictureOf(const Cells& cells, int rows, int cols) {
  std::string picture;
  for (int row = 0; row < rows; ++row) {
    if (row > 0) picture += '/';
    for (int col = 0; col < cols; ++col) picture += ".ox"[static_cast<int>(cells.at(row, col))];
  }
  return picture;
}

inline Cells soup(int side, unsigned seed, unsigned percent = 50) {
  std::mt19937 random(seed);
  Cells cells(side);
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      if (random() % 100 < percent) cells.set(row, col, random() % 2 ? Cell::lit : Cell::dark);
    }
  }
  return cells;
}

}  // namespace nullwell::testing
