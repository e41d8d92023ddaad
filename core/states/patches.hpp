#pragma once

#include "states/component.hpp"
#include "states/history.hpp"

namespace nullwell {

// With more distinct patches than this, a component is disordered.
inline constexpr int mostOrderedPatches = 48;

// The distinct 3×3 patches of null, lit and dark round a component's cells, pooled over the last
// `frames`. Counting stops one past mostOrderedPatches. Only the cells in `among` are visited.
int countPatches(const Component& component, const Plane& among, const History& history, int frames);

}  // namespace nullwell
