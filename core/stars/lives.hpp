#pragma once

// How heavy stars are born, how long they live and what they leave. Masses are in Suns.
// Kroupa 2001; Heger & Woosley 2002; Binary Pulse Theory, Part 3.12, for the Metals Returned law.

#include <array>
#include <optional>

namespace nullwell {

inline constexpr double solarMetals = 0.019;                        // Anders & Grevesse 1989
inline constexpr double criticalMetals = 3.16228e-4 * solarMetals;  // 10^-3.5 of it: Bromm et al. 2001
inline constexpr double sunsPerCell = 1e7;                          // for readouts
inline constexpr double gigayearsPerLife = 13.8;

inline bool isMetalFree(double metalShare) { return metalShare < criticalMetals; }

// The star at a quantile of all mass formed: the mass function weighted by mass.
double starAt(double quantile, double metalShare);

// As a share of the universe's life. None for stars under one Sun, which no universe outlives by much.
std::optional<double> lifetime(double suns);

struct Death {
  enum Kind { whiteDwarf, neutronStar, explodedHole, quietHole, pairInstability };

  Kind kind;
  double ejecta;     // as a share of the birth mass
  double newMetals;  // as a share of the ejecta

  [[nodiscard]] bool explodes() const { return kind != whiteDwarf && kind != quietHole; }
  [[nodiscard]] bool leavesHole() const { return kind == explodedHole || kind == quietHole; }

  // M_Z = M_ej (Z + p_Z), in the units of `mass`.
  [[nodiscard]] double metalsReturned(double mass, double birthMetals) const {
    return mass * ejecta * (birthMetals + newMetals);
  }
};

Death deathOf(double suns, double metalShare);

// The classes by which a body's brightest living stars are drawn, each as a typical mass.
inline constexpr std::array brightClassSuns{90.0, 20.0, 4.5, 2.0};
inline constexpr double dimStarSuns = 0.7;
inline constexpr int metalFreeClass = 0;
std::optional<int> brightClass(double suns, double metalShare);

}  // namespace nullwell
