#include "common/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace nullwell::cli {
namespace {

constexpr int barWidth = 24;  // characters: the line then fits 80 columns
constexpr std::chrono::milliseconds redrawInterval{100};
constexpr const char* wipeLine = "\r\033[K";

}  // namespace

Progress::Progress(std::string unit, uint64_t total, uint64_t alreadyDone)
    : unit_(std::move(unit)),
      total_(total),
      alreadyDone_(alreadyDone),
      done_(alreadyDone),
      onTerminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() { wipe(); }

void Progress::advance() {
  ++done_;
  if (!onTerminal_ || Clock::now() - drawnAt_ < redrawInterval) return;
  std::fputs((wipeLine + line()).c_str(), stderr);
  drawnAt_ = Clock::now();
  drawn_ = true;
}

void Progress::wipe() {
  if (std::exchange(drawn_, false)) std::fputs(wipeLine, stderr);
}

std::string Progress::line() const {
  if (total_ == 0) return fmt::format("{} {}", done_, unit_);
  const int filled = static_cast<int>(1.0 * barWidth * done_ / total_);
  const std::chrono::duration<double> spent = Clock::now() - started_;
  const auto left = static_cast<uint64_t>(spent.count() / (done_ - alreadyDone_) * (total_ - done_));
  return fmt::format("{:█<{}}{:░<{}} {}/{} {}, {}:{:02} left", "", filled, "", barWidth - filled, done_,
                     total_, unit_, left / 60, left % 60);
}

}  // namespace nullwell::cli
