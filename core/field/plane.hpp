#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace nullwell {

// Eight rows of eight cells: cell (row, col) is bit 8 row + col.
using Tile = uint64_t;
inline constexpr int tileSide = 8;

// One bit for each cell of a torus whose side is a power of two, 8 or more. Places wrap.
//
// A row fills whole SIMD vectors. A narrower torus is repeated along its row, which its wrapping
// cannot tell from the real thing, so no kernel needs a case for small sides.
class Plane {
 public:
  static constexpr int vectorBits = 128;

  explicit Plane(int side)
      : side_(side), rowBytes_(std::max(side, vectorBits) / 8), words_(side * rowBytes_ / 8) {}

  bool operator==(const Plane&) const = default;

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] int rowWords() const { return rowBytes_ / 8; }
  [[nodiscard]] std::span<uint64_t> words() { return words_; }
  [[nodiscard]] std::span<const uint64_t> words() const { return words_; }
  [[nodiscard]] std::span<uint64_t> row(int row) {
    return words().subspan(wrap(row) * rowWords(), rowWords());
  }
  [[nodiscard]] int wrap(int place) const { return place & (side_ - 1); }

  [[nodiscard]] bool at(int row, int col) const { return (bytes(row)[byteOf(col)] >> (col & 7) & 1) != 0; }
  void set(int row, int col, bool value);

  // The 17 cells or more from (row, col) rightward, lowest bit first.
  [[nodiscard]] uint32_t run(int row, int col) const {
    const uint8_t* line = bytes(row);
    return (line[byteOf(col)] | line[byteOf(col + 8)] << 8 | line[byteOf(col + 16)] << 16) >> (col & 7);
  }

  // Both take the tile's corner, whose row and column are multiples of 8.
  [[nodiscard]] Tile tile(int row, int col) const {
    const uint8_t* corner = bytes(row) + byteOf(col);
    Tile cells = 0;
    for (int line = 0; line < tileSide; ++line) cells |= Tile{corner[line * rowBytes_]} << 8 * line;
    return cells;
  }
  void addTile(int row, int col, Tile cells);

  [[nodiscard]] int count() const;
  void clear() { std::ranges::fill(words_, 0); }
  void rotateRow(int row, int cells);  // toward higher columns

 private:
  [[nodiscard]] int byteOf(int col) const { return wrap(col) >> 3; }
  [[nodiscard]] const uint8_t* bytes(int row) const {
    return reinterpret_cast<const uint8_t*>(words_.data()) + wrap(row) * rowBytes_;
  }
  [[nodiscard]] uint8_t* bytes(int row) {
    return reinterpret_cast<uint8_t*>(words_.data()) + wrap(row) * rowBytes_;
  }

  int side_;
  int rowBytes_;
  std::vector<uint64_t> words_;
};

}  // namespace nullwell
