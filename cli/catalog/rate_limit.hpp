#pragma once

#include <fmt/format.h>

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

#include "catalog/refusal.hpp"

namespace nullwell::cli {

// Counts each client's requests within a minute. The counts are in memory alone, and begin afresh with
// each minute.
class RateLimit {
 public:
  explicit RateLimit(int perMinute) : perMinute_(perMinute) {}

  // Throws Refusal if the client has had its share.
  void admit(const std::string& client) {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now >= minuteEnds_) {
      counts_.clear();
      minuteEnds_ = now + std::chrono::minutes(1);
    }
    if (++counts_[client] <= perMinute_) return;
    throw Refusal(Refusal::tooFast, fmt::format("A client may send finds {} times a minute.", perMinute_),
                  std::chrono::ceil<std::chrono::seconds>(minuteEnds_ - now).count());
  }

 private:
  int perMinute_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point minuteEnds_{};
  std::unordered_map<std::string, int> counts_;
};

}  // namespace nullwell::cli
