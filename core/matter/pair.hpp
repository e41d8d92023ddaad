#pragma once

// What bodies and wells share when two of them meet.

#include "support/torus.hpp"

namespace nullwell {

// One thing as seen from another.
struct Relative {
  Relative(Vector offsetCells, Vector relativeVelocity) : offset(offsetCells), velocity(relativeVelocity) {}
  Relative(const Torus& torus, const Motion& from, const Motion& to)
      : offset(torus.offset(from.at, to.at)), velocity(Vector(to.velocity) - Vector(from.velocity)) {}

  // Kepler's v^2/2 - GM/d < 0, with no division.
  [[nodiscard]] bool boundTo(double gm) const {
    const double speedSquared = lengthSquared(velocity);
    return speedSquared * speedSquared * lengthSquared(offset) < 4 * gm * gm;
  }

  Vector offset, velocity;
};

// Two things in one cell merge unless they are faster than their escape speed at half a cell.
template <class Real>
bool slowEnoughToMerge(const Motion& a, const Motion& b, Real totalMass, Real dilutedG) {
  const glm::vec<2, Real> closing(a.velocity - b.velocity);
  return glm::dot(closing, closing) <= totalMass * (2 * dilutedG / Real(0.5));
}

// Moves `kept` to the pair's centre of mass and mean velocity. Returns their orbital angular momentum.
inline double join(const Torus& torus, Motion& kept, double keptMass, const Motion& other, double otherMass) {
  const Relative relative(torus, kept, other);
  const double share = otherMass / (keptMass + otherMass);
  kept.at = torus.moved(kept.at, share * relative.offset);
  kept.velocity = Vector(kept.velocity) + share * relative.velocity;
  return keptMass * share * cross(relative.offset, relative.velocity);
}

}  // namespace nullwell
