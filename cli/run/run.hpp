#pragma once

#include <limits>
#include <optional>
#include <string>

#include "universe/address.hpp"

namespace nullwell::cli {

struct RunOptions {
  AddressRequest address;
  std::optional<std::string> patternPath, rlePath, pngPath, threads;
  int flips = std::numeric_limits<int>::max();
  bool json = false;
};

void run(const RunOptions& options);

}  // namespace nullwell::cli
