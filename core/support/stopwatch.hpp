#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace nullwell {

// Adds up the time that stages take, for the benchmarks. Each is named by a literal, in one place.
// It reads no clock until started.
class Stopwatch {
 public:
  struct Stage {
    const char* name;
    double milliseconds;
  };

  void start() {
    stages_.clear();
    running_ = true;
  }

  const std::vector<Stage>& stop() {
    running_ = false;
    return stages_;
  }

  template <class Work>
  void time(const char* name, const Work& work) {
    const auto began = running_ ? Clock::now() : Clock::time_point();
    work();
    if (running_) add(name, Clock::now() - began);
  }

 private:
  using Clock = std::chrono::steady_clock;

  [[gnu::noinline]] void add(const char* name, std::chrono::duration<double, std::milli> lap) {
    auto stage = std::ranges::find(stages_, name, &Stage::name);
    if (stage == stages_.end()) stage = stages_.insert(stage, {name, 0});
    stage->milliseconds += lap.count();
  }

  std::vector<Stage> stages_;
  bool running_ = false;
};

}  // namespace nullwell
