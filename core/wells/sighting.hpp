#pragma once

#include "matter/bodies.hpp"

namespace nullwell {

// Four bodies as a well sees them: their offsets in cells, and their velocities against its own.
struct Sighting {
  Sighting(const Four& four, const Movers& well, Floats cellsPerUnit)
      : movers(Movers::of(*four[0], *four[1], *four[2], *four[3])),
        x(toFloats(movers.x - well.x) * cellsPerUnit),
        y(toFloats(movers.y - well.y) * cellsPerUnit),
        u(movers.u - well.u),
        v(movers.v - well.v) {}

  Movers movers;
  Floats x, y, u, v;
};

}  // namespace nullwell
