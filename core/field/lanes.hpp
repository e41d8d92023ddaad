#pragma once

// Planes, 128 cells at a time. A vector's index counts along rows, then down them.

#include "field/plane.hpp"
#include "support/simd.hpp"

namespace nullwell {

using Lanes = Batch<uint64_t>;
static_assert(8 * sizeof(Lanes) == Plane::vectorBits);

inline Lanes noCells() { return Lanes(0); }
inline Lanes allCells() { return Lanes(~uint64_t{0}); }
inline bool any(Lanes cells) { return !xsimd::all(xsimd::bitwise_cast<uint32_t>(cells) == 0U); }

inline Lanes load(const uint64_t* words, int index) { return Lanes::load_unaligned(words + 2 * index); }
inline Lanes load(const Plane& plane, int index) { return load(plane.words().data(), index); }
inline void store(uint64_t* words, int index, Lanes cells) { cells.store_unaligned(words + 2 * index); }
inline void store(Plane& plane, int index, Lanes cells) { store(plane.words().data(), index, cells); }

// The upper word of `low`, then the lower word of `high`. Only doubles have a one-step shuffle on
// every target.
inline Lanes straddle(Lanes low, Lanes high) {
  return xsimd::bitwise_cast<uint64_t>(
      xsimd::shuffle(xsimd::bitwise_cast<double>(low), xsimd::bitwise_cast<double>(high),
                     xsimd::batch_constant<uint64_t, Lanes::arch_type, 1, 2>()));
}

// For each cell of `own`, the one that lies 1 to 63 columns to that side.
inline Lanes westOf(Lanes own, Lanes before, int cols) {
  return own << cols | straddle(before, own) >> (64 - cols);
}
inline Lanes eastOf(Lanes own, Lanes after, int cols) {
  return own >> cols | straddle(own, after) << (64 - cols);
}

// Finds a vector's neighbours on the torus.
struct VectorGrid {
  explicit VectorGrid(const Plane& plane) : perRow(plane.rowWords() / 2), count(perRow * plane.side()) {}

  [[nodiscard]] int down(int index, int rows) const { return (index + rows * perRow) & (count - 1); }
  [[nodiscard]] int along(int index, int vectors) const {
    return (index & -perRow) | ((index + vectors) & (perRow - 1));
  }

  // For each cell of a vector, the cell that lies (rows, cols) from it.
  [[nodiscard]] Lanes offset(const uint64_t* words, int index, int rows, int cols) const {
    const int source = down(index, rows);
    const Lanes own = load(words, source);
    if (cols == 0) return own;
    return cols < 0 ? westOf(own, load(words, along(source, -1)), -cols)
                    : eastOf(own, load(words, along(source, 1)), cols);
  }

  int perRow, count;
};

}  // namespace nullwell
