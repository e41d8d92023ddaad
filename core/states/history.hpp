#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "field/field.hpp"
#include "support/archive.hpp"

namespace nullwell {

inline constexpr int windowFrames = 48;
inline constexpr int scanInterval = 16;  // flips
inline constexpr int longestPeriod = windowFrames / 3;
inline constexpr int patternFrames = 8;
inline constexpr int longestRevival = 170;

// What a scan looks back on. `back` counts flips before the latest.
class History {
 public:
  explicit History(const Field& start);

  void noteCarried(int row) { carriedAt_[frames_[0].occupied.wrap(row)] = flip_ + 1; }
  void record(const Field& field);

  [[nodiscard]] int side() const { return frames_[0].side(); }
  [[nodiscard]] int flip() const { return flip_; }
  [[nodiscard]] bool scanIsDue() const { return flip_ >= windowFrames && flip_ % scanInterval == 0; }
  [[nodiscard]] const Cells& frame(int back) const { return frames_[(flip_ - back) % windowFrames]; }
  [[nodiscard]] uint64_t hash(int back) const { return hashes_[(flip_ - back) % hashes_.size()]; }

  // Whether the frame drag has carried this row in the last `flips`.
  [[nodiscard]] bool carried(int row, int flips = windowFrames) const {
    return carriedAt_[row & (side() - 1)] > std::max(flip_ - flips, 0);
  }

  void archive(Archive& archive);

 private:
  int32_t flip_ = 0;
  std::vector<Cells> frames_;
  std::array<uint64_t, 2 * longestRevival + 1> hashes_{};
  std::vector<int32_t> carriedAt_;  // for each row, the last flip that carried it, or 0
};

}  // namespace nullwell
