#include "gravity/laws.hpp"

#include <algorithm>
#include <cmath>

#include "support/maths.hpp"

namespace nullwell {

using maths::pi;
using maths::squared;

namespace {

constexpr double collapsedContrast = 1.686;  // the linear contrast at which a sphere has collapsed
constexpr double planckTime = 5.391247e-44;  // s
constexpr double ourDensity = 8.5e-27;       // kg/m^3

double lifeAt(int side) { return side / 2.0; }

double arccosh(double x) { return maths::log(x + std::sqrt(x * x - 1)); }

}  // namespace

double friedmannLaw(double density, double life) { return 1 / (6 * pi * density * squared(life)); }

RuptureG ruptureLaw(int side, int pulsingCells) {
  const double mass = std::max(pulsingCells, 1);
  const double growthTime =
      std::max(8.0, lifeAt(side)) / arccosh(collapsedContrast * std::sqrt(std::max(2.0, mass)));
  return {1 / (4 * pi * (mass / squared(side)) * squared(growthTime))};
}

double gravityHere(int level) { return friedmannLaw(ourDensity, std::ldexp(planckTime, level)); }

Laws::Laws(int cells)
    : side(cells),
      life(lifeAt(side)),
      lightSpeed(life),
      lattice(13 * side / 12 + 1),
      matter(squared(lattice)),
      meanDensity(matter / squared(side)),
      g{friedmannLaw((1 + dataMatterRatio) * meanDensity, life)} {}

double Laws::hoopMass() const { return 1 / (pi * squared(captureRadius(1))); }

}  // namespace nullwell
