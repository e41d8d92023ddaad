#include "field/plane.hpp"

#include <bit>
#include <utility>

namespace nullwell {

static_assert(std::endian::native == std::endian::little, "planes are read both as bytes and as words");

void Plane::set(int row, int col, bool value) {
  const int bit = 1 << (col & 7);
  for (int copy = byteOf(col); copy < rowBytes_; copy += side_ / 8) {
    uint8_t& byte = bytes(row)[copy];
    byte = value ? byte | bit : byte & ~bit;
  }
}

void Plane::addTile(int row, int col, Tile cells) {
  const int stride = rowBytes_, step = side_ / 8;
  uint8_t* first = bytes(row);
  for (int copy = byteOf(col); copy < stride; copy += step) {
    for (int line = 0; line < tileSide; ++line) first[line * stride + copy] |= cells >> 8 * line;
  }
}

int Plane::count() const {
  int bits = 0;
  for (const uint64_t word : words_) bits += std::popcount(word);
  return bits / (8 * rowBytes_ / side_);
}

void Plane::rotateRow(int row, int cells) {
  const std::span<uint64_t> line = this->row(row);
  std::rotate(line.begin(), line.end() - wrap(cells) / 64, line.end());
  const int shift = wrap(cells) % 64;
  if (shift == 0) return;
  uint64_t before = line.back();
  for (uint64_t& word : line) word = word << shift | std::exchange(before, word) >> (64 - shift);
}

}  // namespace nullwell
