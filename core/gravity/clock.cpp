#include "gravity/clock.hpp"

#include <algorithm>

#include "support/maths.hpp"

namespace nullwell {

double Clock::dilutedG(const Laws& laws) const { return laws.g.value * maths::squared(laws.life / now_); }

double Clock::scale(const Laws& laws) const { return maths::pow(now_ / laws.life, 2.0 / 3); }

Step Clock::advance(const Laws& laws) {
  const double length = std::min({now_ / 32, 0.5, laws.life - now_});
  const double middle = now_ + length / 2;
  // The Hubble drag: a velocity that something had at `time` has fallen as a^-2 by the middle.
  const auto dragSince = [&](double time) { return maths::pow(time / middle, 4.0 / 3); };
  const Step step{.number = static_cast<uint32_t>(++steps_),
                  .start = now_,
                  .length = length,
                  .dilutedG = dilutedG(laws),
                  .scale = scale(laws),
                  .drag = dragSince(velocityTime_),
                  .kick = dragSince(now_) * (middle - velocityTime_)};
  now_ = step.end();
  velocityTime_ = middle;
  return step;
}

int Clock::stepsInLife(const Laws& laws) {
  Clock clock(laws);
  while (!clock.ended(laws)) clock.advance(laws);
  return clock.steps();
}

}  // namespace nullwell
