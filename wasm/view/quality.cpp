#include "quality.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace nullwell::view {
namespace {

// The plainer the level, the slower a frame it puts up with: a display held to 30 Hz should not end at
// the bottom, and in software a legible sky is worth more than the last few frames a second.
constexpr std::array<Detail, 6> levels{{
    {0.17e6F, 0.8F, 20e3F, 10e3F, 1 << 14, INFINITY},
    {0.36e6F, 0.75F, 36e3F, 18e3F, 1 << 15, 0.3F},
    {0.66e6F, 0.65F, 60e3F, 32e3F, 1 << 15, 0.14F},
    {1.3e6F, 0.65F, 130e3F, 70e3F, 1 << 16, 0.05F},
    {2.4e6F, 0.8F, 350e3F, 160e3F, 1 << 17, 0.037F},
    {5.3e6F, 1, 1000e3F, 320e3F, 1 << 17, 0.022F},
}};
constexpr int top = levels.size() - 1;
constexpr int softwareStart = 2, hardwareStart = 4;
constexpr int stillBonus = 2, leastStill = 3;  // levels
constexpr float batchSeconds = 0.5F;  // frames are judged in batches, by majority, so one stall counts little
constexpr int leastBatchFrames = 4;
constexpr float displayFrame = 0.018F;  // seconds: as quick as a 60 Hz display lets a frame seem
constexpr float stepUpCost = 1.9F;      // how much longer the next level's frame takes
constexpr float mostPatience = 60;      // seconds

}  // namespace

Quality::Quality(bool software) : level_(software ? softwareStart : hardwareStart) {}

const Detail& Quality::moving() const { return levels[level_]; }
const Detail& Quality::still() const {
  return levels[held_ ? level_ : std::clamp(level_ + stillBonus, leastStill, top)];
}
const Detail& Quality::best() { return levels[top]; }

void Quality::hold(float quality) {
  held_ = quality >= 0;
  if (held_) level_ = std::lround(std::min(quality, 1.F) * top);
}

void Quality::observe(float frameSeconds) {
  if (held_) return;
  const float roomy = std::max(displayFrame, levels[std::min(level_ + 1, top)].slowest / stepUpCost);
  ++frames_;
  slowFrames_ += frameSeconds > moving().slowest;
  quickFrames_ += frameSeconds < roomy;
  elapsed_ += frameSeconds;
  if (elapsed_ < batchSeconds || frames_ < leastBatchFrames) return;

  quickFor_ = 4 * quickFrames_ > 3 * frames_ ? quickFor_ + elapsed_ : 0;
  if (2 * slowFrames_ > frames_) {
    step(-1);
    patience_ = std::min(2 * patience_, mostPatience);
  } else if (quickFor_ > patience_) {
    step(1);
  }
  elapsed_ = frames_ = slowFrames_ = quickFrames_ = 0;
}

void Quality::step(int by) {
  level_ = std::clamp(level_ + by, 0, top);
  quickFor_ = 0;
}

}  // namespace nullwell::view
