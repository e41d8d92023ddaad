#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/files.hpp"

namespace nullwell::cli {

struct Line {
  std::string text;
  std::string place;  // "FILE, line N"
  bool ended = true;  // false for a last line with no newline
};

// The lines of a file that are not blank.
class Lines {
 public:
  explicit Lines(const std::string& path) : file_(File::toRead(path)) {}

  std::optional<Line> next();

 private:
  Line nextEvenIfBlank();

  File file_;
  std::string block_;
  size_t offset_ = 0;
  uint64_t number_ = 0;
  bool exhausted_ = false;
};

}  // namespace nullwell::cli
