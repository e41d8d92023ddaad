#pragma once

#include <deque>
#include <future>
#include <mutex>
#include <string>
#include <vector>

#include "catalog/proof.hpp"
#include "common/workers.hpp"

namespace nullwell::cli {

// The server's replay queue. A page sends a universe's finds as they come, so a replay goes on to the
// end of the age that it was asked about and is remembered: two serve a whole life.
class Replays {
 public:
  Replays(int threads, int mostWaiting) : mostWaiting_(mostWaiting), workers_(threads) {}

  // Waits for the replay, then does as `prove` does. Throws Refusal at once if too many are waiting.
  std::vector<ProvedFind> check(const Address& address, std::span<const Claim> claims);

 private:
  struct Replay {
    std::string address;
    int moment;
    std::shared_future<std::vector<ProvedFind>> found;
  };

  std::mutex mutex_;
  std::deque<Replay> recent_;
  int waiting_ = 0, mostWaiting_;
  Workers workers_;
};

}  // namespace nullwell::cli
