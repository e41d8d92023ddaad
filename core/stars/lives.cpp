#include "stars/lives.hpp"

#include <cmath>

#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr double firstStarLeast = 20, firstStarMost = 300;
constexpr double sunLifeGigayears = 10;
constexpr double supernovaMetals = 0.17;  // of the ejecta: what makes a population return the observed yield

// Kroupa: the count of stars falls as m^-1.3 from 0.1 to 0.5, and as m^-2.3 from there to 150. The mass
// below m is then linear in m^0.7, and in m^-0.3.
struct Kroupa {
  static constexpr double knee = 0.5, lowPower = 0.7, highPower = -0.3;
  double lowFrom = maths::pow(0.1 / knee, lowPower), lowMass = (1 - lowFrom) / lowPower;
  double highMass = (maths::pow(150 / knee, highPower) - 1) / highPower;

  [[nodiscard]] double at(double quantile) const {
    const double pastKnee = quantile * (lowMass + highMass) - lowMass;
    const double power = pastKnee < 0 ? lowPower : highPower;
    return knee * maths::pow(1 + power * pastKnee, 1 / power);
  }
};

}  // namespace

double starAt(double quantile, double metalShare) {
  if (isMetalFree(metalShare)) return firstStarLeast * maths::pow(firstStarMost / firstStarLeast, quantile);
  static const Kroupa kroupa;
  return kroupa.at(quantile);
}

std::optional<double> lifetime(double suns) {
  if (suns < 1) return std::nullopt;
  return sunLifeGigayears / gigayearsPerLife / (suns * suns * std::sqrt(suns));
}

Death deathOf(double suns, double metalShare) {
  if (suns < 8) return {Death::whiteDwarf, 1 - (0.109 * suns + 0.394) / suns, 0};
  if (suns < 25) return {Death::neutronStar, 1 - 1.4 / suns, supernovaMetals};
  if (suns <= 100) return {Death::explodedHole, 0.75, supernovaMetals};
  if (isMetalFree(metalShare) && suns >= 140 && suns <= 260) {
    const double heliumCore = 64 + (suns - 140) * 69 / 120;
    return {Death::pairInstability, 1, heliumCore / suns};
  }
  return {Death::quietHole, 0.5, 0};
}

std::optional<int> brightClass(double suns, double metalShare) {
  if (isMetalFree(metalShare)) return metalFreeClass;
  if (suns < 1.4) return std::nullopt;
  return suns >= 8 ? 1 : suns >= 3 ? 2 : 3;
}

}  // namespace nullwell
