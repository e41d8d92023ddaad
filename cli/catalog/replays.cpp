#include "catalog/replays.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "catalog/refusal.hpp"
#include "common/record.hpp"
#include "universe/universe.hpp"

namespace nullwell::cli {
namespace {

constexpr size_t replaysRemembered = 256;  // a few minutes of them, and a life lasts one in the page
constexpr int busySeconds = 5;             // about what a full queue of side 256 takes to drain

}  // namespace

std::vector<ProvedFind> Replays::check(const Address& address, std::span<const Claim> claims) {
  const std::string key = addressJson(address);
  const int moment = latestMoment(claims) <= novaMoment ? novaMoment : std::numeric_limits<int>::max();

  std::unique_lock lock(mutex_);
  const auto known = std::ranges::find_if(
      recent_, [&](const Replay& replay) { return replay.moment >= moment && replay.address == key; });
  auto found = known == recent_.end() ? decltype(Replay::found)() : known->found;
  if (!found.valid() || found.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    if (waiting_ >= mostWaiting_) {
      throw Refusal(Refusal::busy, fmt::format("The replay queue is full, at {}.", mostWaiting_),
                    busySeconds);
    }
    if (!found.valid()) {
      found = workers_.start([address, moment] { return replay(address, moment); });
      if (recent_.size() == replaysRemembered) recent_.pop_front();
      recent_.push_back({.address = key, .moment = moment, .found = found});
    }
    ++waiting_;
    lock.unlock();
    found.wait();
    lock.lock();
    --waiting_;
  }
  try {
    found.get();
  } catch (...) {  // out of memory, say: the next request should try again
    std::erase_if(recent_, [&](const Replay& replay) { return replay.address == key; });
    throw;
  }
  lock.unlock();
  return prove(claims, found.get());
}

}  // namespace nullwell::cli
