#pragma once

// What G_R does to the field from the Nova on. Both laws are the game's own.

#include <span>

#include "field/field.hpp"
#include "gravity/laws.hpp"
#include "states/scanner.hpp"
#include "wells/well.hpp"

namespace nullwell {

// Row r moves by spin sqrt(2 G_R M / side) sin^2(pi r / side) cells a flip, in whole cells as they add up.
void dragTorus(Field& field, Scanner& scanner, double spin, const RuptureG& g, int pulsingCells,
               int flipsSinceNova);

// The distance from which a cell could have fallen in the well's lifetime: (4.5 G_R M age^2)^(1/3), capped.
double drainRadius(const RuptureG& g, double mass, double age);

// Cells within each well's drain radius go null, and count as its returned data.
void drainField(Field& field, std::span<Well> wells, const RuptureG& g, double time);

}  // namespace nullwell
