#include "wells/well_sieve.hpp"

#include <algorithm>
#include <cmath>

#include "wells/well_map.hpp"

namespace nullwell {

namespace {

constexpr int regionLevel = 6;  // wide enough that what is near a well touches four regions at most
constexpr double margin = 1.001;

}  // namespace

WellSieve::WellSieve(int side)
    : torus_(side),
      level_(std::min(regionLevel, 32 - torus_.cellShift)),
      regions_((side >> level_) * (side >> level_)) {}

void WellSieve::fill(std::span<const Well> wells, double dilutedG, double leastDistance) {
  std::ranges::fill(regions_, Grid{});
  const auto escapeSpeed = [&](double mass) {
    return margin * std::sqrt(2 * dilutedG * mass / leastDistance);
  };
  if (wells.empty()) return;
  binsPerSpeed_ = static_cast<float>(1 / escapeSpeed(std::ranges::max(wells, {}, &Well::mass).mass));

  const uint32_t reach = torus_.units((WellMap::nearBlocks + 1) << blockLevel);
  for (const Well& well : wells) {
    const glm::uvec2 first = binOf(Vector(well.velocity) - escapeSpeed(well.mass));
    const glm::uvec2 count = binOf(Vector(well.velocity) + escapeSpeed(well.mass)) - first + 1U;
    const uint64_t columns = std::rotl((uint64_t{1} << count.x) - 1, static_cast<int>(first.x % binsAcross));
    for (const uint32_t y : {well.at.y - reach, well.at.y + reach}) {
      for (const uint32_t x : {well.at.x - reach, well.at.x + reach}) {
        Grid& grid = regions_[torus_.square({x, y}, level_)];
        for (uint32_t row = 0; row < count.y; ++row) grid[(first.y + row) % binsAcross] |= columns;
      }
    }
  }
}

}  // namespace nullwell
