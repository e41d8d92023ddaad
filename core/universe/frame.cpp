#include <algorithm>
#include <cmath>
#include <cstring>

#include "universe/frame_bodies.hpp"
#include "universe/state.hpp"

namespace nullwell {

namespace {

using FrameOut = FrameLayout<std::byte>;

constexpr int fewestPoints = 1024;

Movers evenLanes(const Movers& front, const Movers& back) {
  const auto first = std::bit_cast<std::array<Floats, 4>>(front),
             second = std::bit_cast<std::array<Floats, 4>>(back);
  const auto evens = [&](int part) { return shuffled<0, 2, 4, 6>(first[part], second[part]); };
  return std::bit_cast<Movers>(std::array{evens(0), evens(1), evens(2), evens(3)});
}

// Four particles of a row of the lattice, `stride` apart, which is even.
Movers everyNth(const DataMatter::Row& row, int col, int stride) {
  const auto nth = [&](int i) -> const Movers& { return row.at(col + i * stride); };
  if (stride == 2) return evenLanes(nth(0), nth(2));
  return evenLanes(evenLanes(nth(0), nth(1)), evenLanes(nth(2), nth(3)));
}

// Every stride-th particle of every stride-th row of the starting lattice.
void writeDataMatter(const MatterAge& matter, int stride, Drifts drifts, std::span<FrameDataMatter> out) {
  const int side = matter.laws.side;
  auto* next = reinterpret_cast<float*>(out.data());
  for (int row = 0; row < side; row += stride) {
    const DataMatter::Row particles = matter.dataMatter.startedIn(row);
    for (int col = 0; col < side; col += stride * lanes) {
      const Movers movers = stride == 1 ? particles.at(col) : everyNth(particles, col, stride);
      const auto places = xsimd::bitwise_cast<float>(movers.x >> 16 | movers.y >> 16 << 16);
      const auto drifted = xsimd::bitwise_cast<float>(drifts(movers));
      shuffled<0, 4, 1, 5>(places, drifted).store_unaligned(next);
      shuffled<2, 6, 3, 7>(places, drifted).store_unaligned(next + lanes);
      next += 2 * lanes;
    }
  }
}

void writeWells(const UniverseState& universe, const Drifts& drifts, std::span<FrameWell> out) {
  const RuptureG g = universe.ruptureG();
  std::ranges::transform(universe.matter->wells.all(), out.begin(), [&](const Well& well) {
    return FrameWell{
        .x = well.at.x,
        .y = well.at.y,
        .drift = std::bit_cast<FrameDrift>(drifts(Movers::of(well)).first()),
        .id = well.id,
        .mass = static_cast<float>(well.mass),
        .spin = static_cast<float>(well.spin),
        .shine = well.shine,
        .horizon = static_cast<float>(g.schwarzschildRadius(well.mass, universe.laws.lightSpeed)),
        .captureRadius = static_cast<float>(universe.laws.captureRadius(well.mass))};
  });
}

}  // namespace

std::span<const std::byte> Universe::frame(int points) {
  UniverseState& universe = *state_;
  const int side = universe.laws.side;
  points = std::clamp(points, fewestPoints, 2 * side * side + fewestPoints);
  const int across = std::min<int>(side, std::bit_floor(static_cast<unsigned>(std::sqrt(2 * points))));

  FrameHeader header{};
  header.side = side;
  header.phase = phase();
  header.moment = moment();
  header.flip = flips();
  header.life = static_cast<float>(universe.laws.life);
  std::span<const uint32_t> chosen;
  if (auto& matter = universe.matter) {
    chosen = sampleBodies(*matter, points, header, universe.framedBodies);
    header.time = static_cast<float>(matter->clock.now());
    header.stepLength = static_cast<float>(matter->clock.lastLength());
    header.dilutedG = static_cast<float>(matter->clock.dilutedG(universe.laws));
    header.dataMatterCount = across * across;
    header.dataMatterMass = matter->dataMatter.particleMass() * static_cast<float>(side * side) /
                            static_cast<float>(across * across);
    header.wellCount = matter->wells.all().size();
    header.flashCount = matter->flashes.size();
    header.bodyCount = chosen.size();
  }

  const size_t bytes = FrameOut::bytesFor(header);
  if (universe.frame.size() < bytes + lanes * sizeof(FrameBody)) {
    // Freed first, so that two frames never need room at once.
    universe.frame = std::vector<std::byte>();
    universe.frame.resize(bytes + bytes / 8 + lanes * sizeof(FrameBody));
  }
  std::memcpy(universe.frame.data(), &header, sizeof header);
  const FrameOut out(universe.frame.data());
  universe.field.writePlanes(out.occupied, out.tone);
  if (const auto& matter = universe.matter) {
    const Drifts drifts(header.stepLength);
    writeDataMatter(*matter, side / across, drifts, out.dataMatter);
    writeWells(universe, drifts, out.wells);
    std::ranges::copy(matter->flashes, out.flashes.begin());
    writeBodies(*matter, chosen, drifts, out.bodies);
  }
  return std::span(universe.frame).first(bytes);
}

}  // namespace nullwell
