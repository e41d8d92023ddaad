#pragma once

#include <optional>

#include "gravity/laws.hpp"
#include "matter/bodies.hpp"
#include "stars/gas.hpp"

namespace nullwell {

// A clump of bodies: those in the widest circle round a peak that is still well above the mean density.
struct Galaxy {
  Point at;
  double radius = 0, mass = 0, spin = 0;
  uint32_t heaviest = 0;
  Gas gas;
};

// None where no clump reaches within `reach` cells of the point.
std::optional<Galaxy> galaxyNear(Bodies& bodies, const Laws& laws, Point near, double reach);

}  // namespace nullwell
