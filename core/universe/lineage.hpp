#pragma once

// Levels, and what a child universe takes from its parent.

#include <algorithm>

#include "support/random.hpp"
#include "universe/address.hpp"
#include "wells/well.hpp"

namespace nullwell {

inline constexpr int deepestLevel = 256, leastSide = 8, largestSide = 1024;

inline int largestSideAt(int level) { return std::min(largestSide, 4 << std::min(level, 16)); }

// The spin of a universe with no parent.
double drawSpin(const Random& random);

// Spin is born of orbit, and the first two levels have room for none.
inline double spinAt(int level, double spin) { return level < 3 ? 0 : spin; }

// The seed, level, side and spin of the universe that a well opens, or that one with no well does.
Address childOf(const Address& parent, const Well* well);

}  // namespace nullwell
