#pragma once

#include "support/simd.hpp"
#include "support/torus.hpp"

namespace nullwell {

// Little matter strays further than this from the row in which it started. A pass in the order of
// the start warms arrays in the order of place this far ahead, and the other way round.
inline constexpr int driftedRows = 64;

// The motions of four things, a lane each. Data Matter is stored so; bodies and wells are turned so.
struct Movers {
  Words x, y;
  Floats u, v;

  static Movers of(const Motion& a, const Motion& b, const Motion& c, const Motion& d) {
    const auto bits = [](const Motion& motion) { return std::bit_cast<Floats>(motion); };
    const auto [xs, ys, us, vs] = transposed(bits(a), bits(b), bits(c), bits(d));
    return {xsimd::bitwise_cast<uint32_t>(xs), xsimd::bitwise_cast<uint32_t>(ys), us, vs};
  }

  static Movers of(const Motion& one) { return of(one, one, one, one); }

  template <class Thing>
  static Movers of(const Thing* four) {
    return of(four[0], four[1], four[2], four[3]);
  }

  template <class Thing>
  void storeTo(Thing* four) const {
    const auto motions = transposed(xsimd::bitwise_cast<float>(x), xsimd::bitwise_cast<float>(y), u, v);
    for (int i = 0; i < lanes; ++i) static_cast<Motion&>(four[i]) = std::bit_cast<Motion>(motions[i]);
  }

  // `units` is the step's length times Torus::unitsPerCell.
  void drift(Floats units) {
    x += truncated(u * units);
    y += truncated(v * units);
  }
};

}  // namespace nullwell
