#pragma once

#include <vector>

#include "support/random.hpp"

namespace nullwell {

enum class Imprint { field, ownPattern };

// The density contrast at the Nova, point by point: seeded Gaussian noise, plus the field's occupancy
// (0 or 1 a cell), so that matter gathers along the field's pattern.
std::vector<float> ripples(int side, const Random& random, std::vector<float> occupancy, Imprint imprint);

}  // namespace nullwell
