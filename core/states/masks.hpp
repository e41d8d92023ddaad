#pragma once

// Sets of cells, worked on a whole plane at a time.

#include "field/lanes.hpp"

namespace nullwell {

// Fills a plane with cellsAt(index) for each of its vectors.
template <class CellsAt>
void compute(Plane& plane, CellsAt cellsAt) {
  uint64_t* words = plane.words().data();
  const int count = VectorGrid(plane).count;
  for (int index = 0; index < count; ++index) store(words, index, cellsAt(index));
}

// Keeps the cells that are the top left corner of a solid block of rows × cols.
void keepCorners(Plane& mask, int rows, int cols, Plane& spare);

// Adds the cells that touch the mask.
void spread(Plane& mask, Plane& spare);

// Adds to `unlike` the cells of `plane` that differ from the cell (rows, cols) away.
void addUnlike(Plane& unlike, const Plane& plane, int rows, int cols);

void invert(Plane& mask);

}  // namespace nullwell
