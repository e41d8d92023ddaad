#pragma once

// What a well does to the bodies round it beyond the mesh. Each effect has its reaction on the well.

#include "gravity/clock.hpp"
#include "matter/bodies.hpp"
#include "wells/well.hpp"

namespace nullwell {

// Cells: from here on the mesh alone pulls well enough.
inline constexpr double pullReach = 4;

// Dynamical friction (Chandrasekhar 1943): the well settles toward the motion of its block's bodies.
void applyFriction(Well& well, Bodies& bodies, const Step& step);

// Pulls by G gk M / d^2, and drags frames. Returns the speed of the fastest body that it touched.
float pullAndDragBodies(Well& well, Bodies& bodies, const Step& step);

}  // namespace nullwell
