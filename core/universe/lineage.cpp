#include "universe/lineage.hpp"

#include <cmath>

#include "universe/json.hpp"
#include "wells/spin.hpp"

namespace nullwell {

namespace {

// The side that any device can run. Below it, children grow as fast as their levels allow.
constexpr int easySide = 64;

// So that a link can spell a spin out exactly.
double toThousandths(double spin) { return std::round(spin * 1000) / 1000 + 0.0; }

}  // namespace

double drawSpin(const Random& random) {
  return toThousandths(spinLimit * (2 * random.uniform(Purpose::spin, 0) - 1));
}

Address childOf(const Address& parent, const Well* well) {
  const auto bits = Random(parent.seed).bits(Purpose::childSeed, well != nullptr ? well->id : ~0U);
  Address child;
  child.seed = hex(uint64_t{bits[0]} << 32 | bits[1]);
  child.level = std::min(parent.level + 1, deepestLevel);
  const bool cramped = parent.side == largestSideAt(parent.level) && parent.side < easySide;
  child.side = cramped ? largestSideAt(child.level) : parent.side;
  child.spin = spinAt(child.level, well != nullptr ? toThousandths(well->spin) : 0);
  return child;
}

}  // namespace nullwell
