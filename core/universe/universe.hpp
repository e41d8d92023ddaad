#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "../support/archive.hpp"
#include "../support/error.hpp"
#include "address.hpp"
#include "frame.hpp"

namespace nullwell {

inline constexpr int novaMoment = 512;

// Each thread needs a mesh of its own, and more than this would gain little.
inline constexpr int mostThreadsUsed = 8;

struct UniverseState;

// One universe, from its first pulse to its Rupture. Queries answer in JSON, whose shapes are
// typed in web/js/engine-types.js; none of them changes the history.
class Universe {
 public:
  explicit Universe(const Address& address, int threads = 1);
  Universe(Universe&&) noexcept;
  Universe& operator=(Universe&&) noexcept;
  ~Universe();

  // A flip in the data age, then a matter step; nothing once ended. The 512th ends in the Nova.
  void step();

  // Takes steps, and says how many milliseconds went in each stage, and in all work shared among threads.
  std::string profile(int steps);

  [[nodiscard]] const Address& address() const;
  [[nodiscard]] Phase phase() const;
  [[nodiscard]] int flips() const;
  [[nodiscard]] int moment() const;      // steps taken
  [[nodiscard]] int lastMoment() const;  // the Rupture's

  [[nodiscard]] std::string record() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] std::string finds() const;
  [[nodiscard]] std::string events(int after) const;  // those of moments later than `after`
  [[nodiscard]] std::string wells() const;
  [[nodiscard]] std::string children() const;
  [[nodiscard]] std::string body(uint32_t id) const;
  [[nodiscard]] std::string well(uint32_t id) const;
  [[nodiscard]] std::string galaxy(double row, double col) const;
  [[nodiscard]] std::string pick(double row, double col, double reach) const;
  [[nodiscard]] std::string fieldRle() const;  // two-state RLE, not JSON

  // The non-null cells in a box of the field, which may run over its edge.
  [[nodiscard]] int cellsIn(int top, int left, int rows, int cols) const;

  // With about `points` bodies, and up to twice as much Data Matter. Valid until the next call or step.
  std::span<const std::byte> frame(int points = 1 << 17);

  // Shows the whole state to an archive, which may save it or put back what it saved at this address.
  void archive(Archive& archive);

 private:
  std::unique_ptr<UniverseState> state_;
};

}  // namespace nullwell
