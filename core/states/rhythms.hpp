#pragma once

#include <array>

#include "states/history.hpp"
#include "support/crew.hpp"

namespace nullwell {

inline constexpr int waveFlips = 12;

// How each cell behaved over the window. A cell's period is the least p ≤ 16 that holds throughout,
// lit and dark counted, and else 0. What the frame drag does to a row is no behaviour of its cells:
// there, only steady and always-null cells have a period, and none is restless or changing.
struct Rhythms {
  explicit Rhythms(int side);

  void measure(const History& history, Crew& crew);

  Plane steady;     // non-null throughout
  Plane fitful;     // neither steady nor always null
  Plane aperiodic;  // of period 0
  Plane restless;   // aperiodic, and with no period ≤ 8 over the last half of the window
  Plane stirred;    // unlike two flips before, somewhere in the last 8 frames
  Plane changing;   // its occupancy changed in the last 12 flips
  // For fitful cells that have a period: the binary digits of their occupancy's period, modulo 16.
  std::array<Plane, 4> beat;
};

}  // namespace nullwell
