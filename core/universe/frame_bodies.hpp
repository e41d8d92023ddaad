#pragma once

// How bodies go into a frame.

#include "universe/matter_age.hpp"

namespace nullwell {

// Packs velocities as FrameDrifts.
struct Drifts {
  explicit Drifts(double flips) : perVelocity(static_cast<float>(flips) * FrameDrift::perCell) {}

  Words operator()(const Movers& movers) const {
    return scaled(movers.u) << 16 >> 16 | scaled(movers.v) << 16;
  }

  [[nodiscard]] Words scaled(Floats velocity) const {
    return rounded(xsimd::min(xsimd::max(velocity * perVelocity, least), most));
  }

  Floats perVelocity, least = held(-32767.0F), most = held(32767.0F);
  Rounder rounded;
};

// Lists the bodies to draw, and says in the header what they stand for.
std::span<const uint32_t> sampleBodies(MatterAge& matter, int points, FrameHeader& header,
                                       std::vector<uint32_t>& chosen);

// In whole batches, so there must be room for three more after `out`.
void writeBodies(const MatterAge& matter, std::span<const uint32_t> chosen, Drifts drifts,
                 std::span<FrameBody> out);

}  // namespace nullwell
