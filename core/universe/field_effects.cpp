#include "universe/field_effects.hpp"

#include <algorithm>
#include <cmath>

#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr double widestDrain = 4;  // cells: leaves most of the field to its patterns

}  // namespace

void dragTorus(Field& field, Scanner& scanner, double spin, const RuptureG& g, int pulsingCells,
               int flipsSinceNova) {
  const int side = field.side();
  const double fastest = spin * std::sqrt(2 * g.value * std::max(pulsingCells, 1) / side);
  for (int row = 0; row < side && fastest != 0; ++row) {
    const double speed = fastest * maths::squared(maths::sin(maths::pi * row / side));
    const int cells =
        static_cast<int>(speed * flipsSinceNova) - static_cast<int>(speed * (flipsSinceNova - 1));
    if (cells == 0) continue;
    field.carryRow(row, cells);
    scanner.noteCarried(row);
  }
}

double drainRadius(const RuptureG& g, double mass, double age) {
  return maths::cbrtUpTo(4.5 * g.value * mass * age * age, widestDrain);
}

void drainField(Field& field, std::span<Well> wells, const RuptureG& g, double time) {
  const Torus torus(field.side());
  for (Well& well : wells) {
    const Vector at = torus.cells(well.at);
    well.returnedData += field.clearDisc(at.y, at.x, drainRadius(g, well.mass, time - well.born));
  }
}

}  // namespace nullwell
