#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "support/torus.hpp"

namespace nullwell {

// Cells of mass in a lot: stars of one mass, born together.
inline constexpr double lotMass = 0.1;

// What every step reads of a body. It moves with the body whenever bodies are sorted.
struct Body : Motion {
  float mass = 0;    // cells; 0 for a body that has gone, until the next sort drops it
  float gas = 0;     // what is not stars or their remnants
  float metals = 0;  // in the gas, cells
  uint32_t id = 0;
};

// What only mergers, stars and wells read of a body. It stays put, under the body's id.
struct BodyRecord {
  float spin = 0;  // angular momentum, from the orbits of its mergers

  float remnants = 0;                    // of dead stars
  float lockedMetals = 0;                // in its stars and remnants
  uint32_t lots = 0;                     // living
  std::array<uint16_t, 4> brightLots{};  // living, by class of brightness; for drawing alone
  int16_t discStep = 0;    // the last step that it spent in a disc, signed by the sense in which it came
  uint8_t boundSteps = 0;  // toward being a planet
  uint8_t mergers = 0;     // modulo 256; for drawing alone

  [[nodiscard]] double stars() const { return lots * lotMass; }
};

// Gas is worked out afresh, never by small changes: thousands of lots would add up their rounding.
inline void recountGas(Body& body, const BodyRecord& record) {
  body.gas = static_cast<float>(std::max(0.0, body.mass - record.stars() - record.remnants));
}

}  // namespace nullwell
