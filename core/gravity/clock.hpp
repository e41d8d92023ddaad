#pragma once

// The matter age's time, and the expansion: a = (t/T)^(2/3), comoving coordinates (Einstein & de Sitter
// 1932).

#include <cmath>
#include <cstdint>

#include "gravity/laws.hpp"
#include "support/maths.hpp"

namespace nullwell {

// What the laws need to know of one step. Times are in flips since the Nova.
struct Step {
  uint32_t number;  // from 1
  double start, length;
  double dilutedG;  // G_F gk, where gk = (a0/a)^3
  double scale;     // a
  // Leapfrog: velocities belong to the middles of steps, and become drag * velocity + kick * pull.
  double drag, kick;

  [[nodiscard]] double end() const { return start + length; }

  // The length of this step in free-fall times, sqrt(3 pi / (32 G rho)), at a density of matter in cells
  // a cell. Data Matter is taken to be there in its usual ratio.
  [[nodiscard]] double freeFalls(double density) const {
    return length * std::sqrt(32 / (3 * maths::pi) * (1 + dataMatterRatio) * dilutedG * density);
  }
};

class Clock {
 public:
  explicit Clock(const Laws& laws) : now_(laws.life / 128), velocityTime_(now_) {}

  Step advance(const Laws& laws);

  [[nodiscard]] double now() const { return now_; }
  [[nodiscard]] double lastLength() const { return 2 * (now_ - velocityTime_); }
  [[nodiscard]] int steps() const { return static_cast<int>(steps_); }
  [[nodiscard]] bool ended(const Laws& laws) const { return now_ >= laws.life; }
  [[nodiscard]] double dilutedG(const Laws& laws) const;
  [[nodiscard]] double scale(const Laws& laws) const;

  static int stepsInLife(const Laws& laws);

 private:
  double now_;
  double velocityTime_;
  uint64_t steps_ = 0;
};

}  // namespace nullwell
