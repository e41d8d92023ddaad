#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace nullwell {

using Vector = glm::dvec2;

inline double cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
inline double lengthSquared(Vector a) { return glm::dot(a, a); }

// In 2^-32 of the side, so that positions and their differences wrap by overflow. x runs along
// columns and y down rows.
struct Point {
  uint32_t x = 0, y = 0;
};

// Where something is and how it moves, in comoving cells a flip.
struct Motion {
  Point at;
  glm::vec2 velocity{};
};

struct Torus {
  explicit Torus(int cells)
      : side(cells),
        cellShift(32 - std::countr_zero(static_cast<unsigned>(cells))),
        unitsPerCell(0x1p32 / cells),
        cellsPerUnit(cells * 0x1p-32) {}

  // The shortest way from one point to another, in cells.
  [[nodiscard]] Vector offset(Point from, Point to) const {
    return Vector(static_cast<int32_t>(to.x - from.x), static_cast<int32_t>(to.y - from.y)) * cellsPerUnit;
  }

  [[nodiscard]] Point moved(Point from, Vector cells) const {
    return {from.x + units(cells.x), from.y + units(cells.y)};
  }

  [[nodiscard]] Point point(Vector cells) const { return moved({}, cells); }
  [[nodiscard]] Vector cells(Point at) const { return Vector(at.x, at.y) * cellsPerUnit; }
  [[nodiscard]] uint32_t units(double cells) const {
    return static_cast<int64_t>(std::rint(cells * unitsPerCell));
  }

  // The row-major number of the square of 2^level by 2^level cells that holds a point.
  [[nodiscard]] int square(Point at, int level) const {
    const int shift = cellShift + level;
    return static_cast<int>((uint64_t{at.y} >> shift) * (side >> level) + (uint64_t{at.x} >> shift));
  }

  int side;
  int cellShift;
  double unitsPerCell, cellsPerUnit;
};

// Levels for Torus::square.
inline constexpr int cellLevel = 0, cloudLevel = 1, blockLevel = 2;
inline constexpr int cloudCells = 4, blockCells = 16;

}  // namespace nullwell
