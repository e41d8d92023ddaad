#pragma once

#include "matter/body.hpp"

namespace nullwell {

enum class Heat { cold, molecular, tooWarm };

// The gas of some bodies, added up.
struct Gas {
  void add(const Body& body) {
    const Vector weighted = Vector(body.velocity) * static_cast<double>(body.gas);
    mass += body.gas;
    metals += body.metals;
    momentum += weighted;
    twiceEnergy += glm::dot(weighted, Vector(body.velocity));
  }

  [[nodiscard]] double metalShare() const { return mass > 0 ? metals / mass : 0; }
  [[nodiscard]] Vector velocity() const { return mass > 0 ? momentum / mass : Vector(0); }

  // `scale` is the scale factor, and `life` the universe's in flips.
  [[nodiscard]] Heat heat(double scale, double life) const;

  double mass = 0, metals = 0, twiceEnergy = 0;
  Vector momentum{0};
};

}  // namespace nullwell
