#pragma once

#include <array>
#include <span>
#include <vector>

#include "support/simd.hpp"
#include "wells/well.hpp"

namespace nullwell {

// Rules out, by one bit, most bodies that no well nearby could bind: a well's escape speed is far below
// the speeds of its galaxy. Each region of space has a grid of velocities, on which its wells mark theirs.
class WellSieve {
 public:
  explicit WellSieve(int side);

  // For bodies from `leastDistance` off a well to as far as WellMap calls near.
  void fill(std::span<const Well> wells, double dilutedG, double leastDistance);

  [[nodiscard]] bool mayBeBound(const Motion& body) const {
    const glm::uvec2 bin = binOf(body.velocity) % binsAcross;
    return (regions_[torus_.square(body.at, level_)][bin.y] >> bin.x & 1) != 0;
  }

 private:
  static constexpr uint32_t binsAcross = 64;  // and they wrap
  using Grid = std::array<uint64_t, binsAcross>;

  [[nodiscard]] glm::uvec2 binOf(glm::vec2 velocity) const {
    const auto bins = toArray(rounded_(Floats(velocity.x, velocity.y, 0.0F, 0.0F) * binsPerSpeed_));
    return {bins[0], bins[1]};
  }

  Torus torus_;
  int level_;
  Rounder rounded_;
  Floats binsPerSpeed_{0};
  std::vector<Grid> regions_;
};

}  // namespace nullwell
