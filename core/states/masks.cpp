#include "states/masks.hpp"

#include <utility>

namespace nullwell {
namespace {

void keepPairs(Plane& mask, int rows, int cols, Plane& spare) {
  const VectorGrid grid(mask);
  const uint64_t* words = mask.words().data();
  compute(spare, [=](int index) { return load(words, index) & grid.offset(words, index, rows, cols); });
  std::swap(mask, spare);
}

void spreadAlong(const Plane& from, int rows, int cols, Plane& to) {
  const VectorGrid grid(from);
  const uint64_t* words = from.words().data();
  compute(to, [=](int index) {
    return grid.offset(words, index, -rows, -cols) | load(words, index) |
           grid.offset(words, index, rows, cols);
  });
}

}  // namespace

void keepCorners(Plane& mask, int rows, int cols, Plane& spare) {
  for (int solid = 1; solid < rows; solid *= 2) keepPairs(mask, std::min(solid, rows - solid), 0, spare);
  for (int solid = 1; solid < cols; solid *= 2) keepPairs(mask, 0, std::min(solid, cols - solid), spare);
}

void spread(Plane& mask, Plane& spare) {
  spreadAlong(mask, 1, 0, spare);
  spreadAlong(spare, 0, 1, mask);
}

void addUnlike(Plane& unlike, const Plane& plane, int rows, int cols) {
  const VectorGrid grid(plane);
  const uint64_t *words = plane.words().data(), *before = unlike.words().data();
  compute(unlike, [=](int index) {
    return load(before, index) | (load(words, index) ^ grid.offset(words, index, rows, cols));
  });
}

void invert(Plane& mask) {
  for (uint64_t& word : mask.words()) word = ~word;
}

}  // namespace nullwell
