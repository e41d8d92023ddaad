#include "wells/spin.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr double longestStride = 0.03;  // in ln M: keeps the midpoint rule within 0.001 of Bardeen's curve

double limited(double spin) { return std::clamp(spin, -spinLimit, spinLimit); }

// In GM/c^2, for matter that orbits in the positive sense (Bardeen, Press & Teukolsky 1972).
double lastStableOrbit(double spin) {
  const double up = maths::cbrt(1 + spin), down = maths::cbrt(1 - spin);
  const double z1 = 1 + up * down * (up + down), z2 = std::sqrt(3 * spin * spin + z1 * z1);
  return 3 + z2 - std::copysign(std::sqrt(std::max(0.0, (3 - z1) * (3 + z1 + 2 * z2))), spin);
}

// da/dlnM = L/E - 2a.
double spinUpRate(double spin) {
  const double radius = lastStableOrbit(spin);
  const double angularMomentum = 2 / (3 * std::numbers::sqrt3) * (1 + 2 * std::sqrt(3 * radius - 2));
  return angularMomentum / std::sqrt(1 - 2 / (3 * radius)) - 2 * spin;
}

}  // namespace

double spinAfterAccretion(double mass, double spin, double gained, int sense) {
  const double growth = maths::log(1 + gained / mass);
  const int strides = static_cast<int>(growth / longestStride) + 1;
  double along = spin * sense;
  for (int i = 0; i < strides; ++i) {
    const double middle = limited(along + spinUpRate(along) * growth / strides / 2);
    along = limited(along + spinUpRate(middle) * growth / strides);
  }
  return along * sense;
}

double spinAfterMerger(double massA, double spinA, double massB, double spinB, int sense) {
  constexpr double s4 = -0.129, s5 = -0.384, t0 = -2.686, t2 = -3.454, t3 = 2.353;
  const double nu = massA * massB / maths::squared(massA + massB);
  const double a = sense * (spinA * massA * massA + spinB * massB * massB) / (massA * massA + massB * massB);
  return sense *
         limited(a + a * nu * (s4 * a + s5 * nu + t0) + nu * (2 * std::numbers::sqrt3 + nu * (t2 + t3 * nu)));
}

}  // namespace nullwell
