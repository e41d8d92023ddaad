#pragma once

#include <string>
#include <vector>

namespace nullwell::cli {

struct CensusOptions {
  std::vector<std::string> paths;
  int minCount = 1;
  int threads = 1;
  bool json = false, species = false;
};

void census(const CensusOptions& options);

}  // namespace nullwell::cli
