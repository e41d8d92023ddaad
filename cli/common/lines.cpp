#include "common/lines.hpp"

#include <fmt/format.h>

#include "support/error.hpp"

namespace nullwell::cli {
namespace {

constexpr size_t blockBytes = 1 << 16;
constexpr size_t longestLineMegabytes = 16;  // a record of side 1024 with a full pattern has about 2

}  // namespace

std::optional<Line> Lines::next() {
  while (!exhausted_) {
    Line line = nextEvenIfBlank();
    if (line.text.find_first_not_of(" \t\r") != std::string::npos) return line;
  }
  return std::nullopt;
}

Line Lines::nextEvenIfBlank() {
  Line line{.text = {}, .place = fmt::format("{}, line {}", file_.name(), ++number_)};
  while (line.text.size() <= longestLineMegabytes << 20) {
    const size_t end = block_.find('\n', offset_);
    line.text.append(block_, offset_, end - offset_);
    if (end != std::string::npos) {
      offset_ = end + 1;
      return line;
    }
    block_ = file_.read(blockBytes);
    offset_ = 0;
    if (block_.empty()) {
      exhausted_ = true;
      line.ended = false;
      return line;
    }
  }
  throw InputError(
      fmt::format("{} is over {} MB, too long for a run record.", line.place, longestLineMegabytes));
}

}  // namespace nullwell::cli
