#pragma once

// The horizon (Binary Pulse Theory, Part 2.4) is far smaller than a step's drift, so the orbit decides
// what falls in.

#include "gravity/clock.hpp"
#include "matter/bodies.hpp"
#include "matter/pair.hpp"
#include "wells/well.hpp"

namespace nullwell {

// Kepler: r_p = L^2 / (GM (1 + e)), e = sqrt(1 + 2 E L^2 / (GM)^2).
double pericentre(const Relative& body, double gm);

// Inside the capture radius, or heading for a pericentre inside it and there within the step.
bool fallsIn(const Relative& body, double gm, double captureRadius, double flips);

// Cells within which a body no faster than `fastest` could be in the well's disc, or fall this step.
double feedingReach(const Well& well, const Laws& laws, const Step& step, double fastest);

// Takes the tangential velocity of the bodies in the well's disc, and swallows those that fall.
void feed(Well& well, Bodies& bodies, const Laws& laws, const Step& step, double fastest);

}  // namespace nullwell
