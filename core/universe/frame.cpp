#include <algorithm>
#include <cmath>
#include <cstring>

#include "universe/state.hpp"

namespace nullwell {

namespace {

using FrameOut = FrameLayout<std::byte>;

constexpr int fewestPoints = 1024;

// Packs velocities as FrameDrifts.
struct Drifts {
  explicit Drifts(double flips) : perVelocity(static_cast<float>(flips) * FrameDrift::perCell) {}

  Words operator()(const Movers& movers) const {
    return (scaled(movers.u) & 0xFFFFU) | scaled(movers.v) << 16;
  }

  FrameDrift operator()(const Motion& motion) const {
    const Floats both = std::bit_cast<Floats>(motion);
    const auto parts = toArray(scaled(shuffled<2, 3, 2, 3>(both, both)));
    return {static_cast<int16_t>(parts[0]), static_cast<int16_t>(parts[1])};
  }

  [[nodiscard]] Words scaled(Floats velocity) const {
    return rounded(xsimd::min(xsimd::max(velocity * perVelocity, Floats(-32767)), Floats(32767)));
  }

  Floats perVelocity;
};

// Four particles of a row of the lattice, `stride` apart.
Movers everyNth(const DataMatter& dataMatter, int row, int col, int stride) {
  const auto batchOf = [&](int i) { return &dataMatter.startedAt(row, (col + i * stride) & -lanes); };
  const std::array batches{batchOf(0), batchOf(1), batchOf(2), batchOf(3)};
  const auto pick = [&]<class Part>(Part Movers::* part) {
    const auto at = [&](int i) {
      return reinterpret_cast<const Part::value_type*>(&(batches[i]->*part))[i * stride % lanes];
    };
    return Part(at(0), at(1), at(2), at(3));
  };
  return {pick(&Movers::x), pick(&Movers::y), pick(&Movers::u), pick(&Movers::v)};
}

uint8_t hottestCode(double suns) {
  return static_cast<uint8_t>(std::lround((std::log2(suns) + 4) * FrameBody::hottestPerOctave));
}

// By the set of classes in which a body has living lots: the brightest of them, as a frame spells it.
std::array<uint8_t, 16> hottestCodes() {
  std::array<uint8_t, 16> codes{hottestCode(dimStarSuns)};
  for (unsigned set = 1; set < codes.size(); ++set)
    codes[set] = hottestCode(brightClassSuns[std::countr_zero(set)]);
  return codes;
}

// Lists the bodies to draw, and says in the header what they stand for.
std::span<const uint32_t> sampleBodies(const MatterAge& matter, int points, FrameHeader& header,
                                       std::vector<uint32_t>& chosen) {
  const std::span<const Body> bodies = matter.bodies.all();
  const uint32_t stride = std::bit_ceil((static_cast<uint32_t>(bodies.size()) + points - 1) / points);
  const float heavy =
      stride == 1 ? 0 : std::max(leastPlanetMass, static_cast<float>(matter.laws.matter / points));
  header.sampleWeight = static_cast<float>(stride);
  header.sampledBelow = heavy;
  if (chosen.size() < bodies.size()) chosen.resize(bodies.size());
  // Multiplying by the golden ratio spreads the sample evenly over the starting lattice.
  const uint32_t golden = 0x9E3779B9, lastDrawn = ~0U / stride;
  uint32_t* next = chosen.data();
  for (uint32_t index = 0; index < bodies.size(); ++index) {
    const Body& body = bodies[index];
    const int drawn = static_cast<int>(body.mass >= heavy) | static_cast<int>(body.id * golden <= lastDrawn);
    *next = index;
    next += drawn & static_cast<int>(body.mass > 0);
    if (static_cast<int>(body.mass >= leastPlanetMass) > drawn && isPlanet(matter.bodies.record(body.id)))
      ++next;
  }
  return {chosen.data(), next};
}

void writeBodies(const MatterAge& matter, std::span<const uint32_t> chosen, const Drifts& drifts,
                 std::span<FrameBody> out) {
  static const auto codes = hottestCodes();
  const Body* const bodies = matter.bodies.all().data();
  const Torus torus = matter.bodies.torus();
  for (size_t i = 0; i < chosen.size(); ++i) {
    const Body& body = bodies[chosen[i]];
    const BodyRecord& record = matter.bodies.record(body.id);
    unsigned bright = 0;
    for (size_t kind = 0; kind < record.brightLots.size(); ++kind)
      bright |= static_cast<unsigned>(record.brightLots[kind] != 0) << kind;
    const auto flagIf = [](bool holds, FrameBody::Flag flag) { return static_cast<int>(holds) * flag; };
    out[i] = {
        .x = body.at.x,
        .y = body.at.y,
        .drift = drifts(body),
        .id = body.id,
        .mass = body.mass,
        .starShare = static_cast<uint8_t>(255 - static_cast<int>(255 * (body.gas / body.mass))),
        .hottest = static_cast<uint8_t>(codes[bright] * static_cast<int>(record.lots != 0)),
        .mergers = record.mergers,
        .flags = static_cast<uint8_t>(
            flagIf(isPlanet(record), FrameBody::planet) | flagIf(record.spin > 0, FrameBody::clockwise) |
            flagIf(record.brightLots[metalFreeClass] != 0, FrameBody::metalFree) |
            flagIf(matter.clouds.isCooling(torus.square(body.at, cloudLevel)), FrameBody::cooling))};
  }
}

// Every stride-th particle of every stride-th row of the starting lattice.
void writeDataMatter(const MatterAge& matter, int stride, const Drifts& drifts,
                     std::span<FrameDataMatter> out) {
  const int side = matter.laws.side;
  auto* next = reinterpret_cast<float*>(out.data());
  for (int row = 0; row < side; row += stride) {
    for (int col = 0; col < side; col += stride * lanes) {
      const Movers movers =
          stride == 1 ? matter.dataMatter.startedAt(row, col) : everyNth(matter.dataMatter, row, col, stride);
      const auto places = xsimd::bitwise_cast<float>(movers.x >> 16 | (movers.y & 0xFFFF0000U));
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
        .drift = drifts(well),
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
  if (const auto& matter = universe.matter) {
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
  if (universe.frame.size() < bytes) {
    // Freed first, so that two frames never need room at once.
    universe.frame = std::vector<std::byte>();
    universe.frame.resize(bytes + bytes / 8);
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
