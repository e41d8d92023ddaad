#pragma once

#include <cstdint>

#include "support/torus.hpp"

namespace nullwell {

struct Well : Motion {
  enum class Cause : uint32_t { direct, stellar, hoop };

  double mass = 0;    // cells
  double spin = 0;    // a = cJ/GM^2, positive from +x toward +y
  double metals = 0;  // all that it has swallowed
  float shine = 0;    // mass swallowed lately
  float born = 0;     // flips after the Nova
  uint32_t id = 0;    // in order of birth
  Cause cause{};
  uint32_t falls = 0;
  uint32_t returnedData = 0;  // field cells drained
  uint32_t planets = 0;       // held in the last step
  uint32_t mostPlanets = 0;   // held in any one step
};

}  // namespace nullwell
