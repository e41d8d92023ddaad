#include "stars/gas.hpp"

#include "stars/lives.hpp"
#include "support/maths.hpp"

namespace nullwell {

namespace {

// Cells a life, as a physical velocity dispersion: about the virial speed of a group of galaxies.
// Above it, shocks break up the molecules by which metal-free gas cools.
constexpr double warmDispersion = 6;

}  // namespace

Heat Gas::heat(double scale, double life) const {
  if (!isMetalFree(metalShare())) return Heat::cold;
  const double randomEnergy = twiceEnergy - glm::dot(momentum, velocity());
  return randomEnergy * maths::squared(scale * life) > maths::squared(warmDispersion) * mass
             ? Heat::tooWarm
             : Heat::molecular;
}

}  // namespace nullwell
