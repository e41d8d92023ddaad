#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace nullwell::cli {

// A progress bar on standard error, drawn only if that is a terminal, and wiped at the end.
class Progress {
 public:
  // A total of 0 is unknown: the count is shown alone.
  Progress(std::string unit, uint64_t total, uint64_t alreadyDone = 0);
  ~Progress();

  void advance();
  // Makes way for other output; the bar comes back as it advances.
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::string line() const;

  std::string unit_;
  uint64_t total_, alreadyDone_, done_;
  Clock::time_point started_ = Clock::now(), drawnAt_{};
  bool onTerminal_, drawn_ = false;
};

}  // namespace nullwell::cli
