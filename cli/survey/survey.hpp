#pragma once

#include <optional>
#include <string>

#include "universe/address.hpp"

namespace nullwell::cli {

struct SurveyOptions {
  AddressRequest address;  // but for the seed
  std::string seeds, shard = "1/1";
  std::optional<std::string> outPath;
  int threads = 1;
  bool fieldOnly = false;
};

void survey(const SurveyOptions& options);

}  // namespace nullwell::cli
