#include "universe/frame_bodies.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace nullwell {

namespace {

// The last four bytes of four FrameBodies.
class Looks {
 public:
  Looks() : dimCode_(hottestCode(dimStarSuns)) {
    std::ranges::transform(brightClassSuns, brightCodes_.begin(), hottestCode);
  }

  Words operator()(Floats mass, Floats gas, const BodyRecord* records) const {
    static_assert(offsetof(BodyRecord, lots) == 12 && offsetof(BodyRecord, brightLots) == 16 &&
                  offsetof(BodyRecord, boundSteps) == 26 && offsetof(BodyRecord, mergers) == 27);
    const auto tail = [&](int i) { return loaded<Floats>(&records[i].lots); };
    const auto [lots, brighter, dimmer, bytes] =
        std::bit_cast<std::array<Words, lanes>>(transposed(tail(0), tail(1), tail(2), tail(3)));
    const Floats spin(records[0].spin, records[1].spin, records[2].spin, records[3].spin);
    const Words flags = (xsimd::bitwise_cast((bytes << 8 >> 24) == planetSteps_) & planet_) |
                        (xsimd::bitwise_cast<uint32_t>(xsimd::bitwise_cast(spin > 0.0F)) & clockwise_);
    const Words starless = bytes >> 24 << 16 | flags << 24;
    if (xsimd::all(gas == mass)) return starless;

    const std::array brightLots{brighter << 16, brighter >> 16, dimmer << 16, dimmer >> 16};
    Words hottest = ifAny(lots, dimCode_);
    for (int kind = 0; kind < lanes; ++kind)
      hottest = xsimd::max(hottest, ifAny(brightLots[kind], brightCodes_[kind]));
    return starless | (255U - truncated(gas / mass * 255.0F)) | hottest << 8 |
           ifAny(brightLots[metalFreeClass], metalFree_) << 24;
  }

 private:
  static Words hottestCode(double suns) {
    return static_cast<uint32_t>(std::lround((std::log2(suns) + 4) * FrameBody::hottestPerOctave));
  }
  static Words ifAny(Words count, Words value) { return value & ~xsimd::bitwise_cast(count == 0U); }

  Words dimCode_;
  std::array<Words, lanes> brightCodes_;
  Words planetSteps_ = held<uint32_t>(boundStepsNeeded), planet_ = held<uint32_t>(FrameBody::planet);
  Words clockwise_ = held<uint32_t>(FrameBody::clockwise), metalFree_ = held<uint32_t>(FrameBody::metalFree);
};

}  // namespace

std::span<const uint32_t> sampleBodies(MatterAge& matter, int points, FrameHeader& header,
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
  const auto isDrawn = [=](const Body& body) {
    return (static_cast<int>(body.mass >= heavy) | static_cast<int>(body.id * golden <= lastDrawn)) &
           static_cast<int>(body.mass > 0);
  };
  uint32_t* next = chosen.data();
  const auto choose = [&](const auto& test) {
    for (uint32_t index = 0; index < bodies.size(); ++index) {
      *next = index;
      next += static_cast<int>(test(bodies[index]));
    }
  };
  if (stride == 1) {
    choose([](const Body& body) { return std::bit_cast<uint32_t>(body.mass) != 0; });
  } else {
    choose(isDrawn);
  }
  for (const uint32_t id : matter.planets.ids()) {
    const Body& planet = *matter.bodies.heirOf(id);
    if (isDrawn(planet) == 0) *next++ = &planet - bodies.data();
  }
  return {chosen.data(), next};
}

void writeBodies(const MatterAge& matter, std::span<const uint32_t> chosen, Drifts drifts,
                 std::span<FrameBody> out) {
  const Looks looks;
  // A short loop that only fetches has many cache misses under way at once.
  constexpr size_t queueLength = 128;
  std::array<Body, queueLength> bodies;
  std::array<BodyRecord, queueLength> records;
  for (size_t first = 0; first < chosen.size(); first += queueLength) {
    const size_t count = std::min(queueLength, chosen.size() - first);
    const Body* const all = matter.bodies.all().data();
    const BodyRecord* const byId = &matter.bodies.record(0);
    for (size_t i = 0; i < count; ++i) {
      bodies[i] = all[chosen[first + i]];
      records[i] = byId[all[chosen[first + i]].id];
    }
    for (size_t i = 0; i < count; i += lanes) {
      const auto stuff = [&](int lane) { return loaded<Floats>(&bodies[i + lane].mass); };
      const auto [mass, gas, metals, id] = transposed(stuff(0), stuff(1), stuff(2), stuff(3));
      const auto rests = transposed(xsimd::bitwise_cast<float>(drifts(Movers::of(&bodies[i]))), id, mass,
                                    xsimd::bitwise_cast<float>(looks(mass, gas, &records[i])));
      FrameBody* const written = out.data() + first + i;
      for (int lane = 0; lane < lanes; ++lane) {
        std::memcpy(&written[lane].x, &bodies[i + lane].at, sizeof(Point));
        std::memcpy(&written[lane].drift, &rests[lane], sizeof(Floats));
      }
    }
  }
}

}  // namespace nullwell
