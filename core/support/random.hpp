#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace nullwell {

// Each use of chance has a stream of its own, so that adding one never disturbs another.
enum class Purpose : uint32_t { rule, patch, spin, ripples, starMass, childSeed };

// Counter-based (Philox 4x32): a draw depends on its arguments alone, not on the order of calls.
class Random {
 public:
  explicit Random(std::string_view seed);

  [[nodiscard]] std::array<uint32_t, 4> bits(Purpose purpose, uint32_t index, uint32_t step = 0) const;

  // In (0, 1).
  [[nodiscard]] double uniform(Purpose purpose, uint32_t index, uint32_t step = 0) const {
    return (bits(purpose, index, step)[0] + 0.5) * 0x1p-32;
  }

 private:
  uint64_t key_;
};

}  // namespace nullwell
