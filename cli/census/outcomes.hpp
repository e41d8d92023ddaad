#pragma once

#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "common/record.hpp"

namespace nullwell::cli {

struct Outcome {
  const char* key;
  const char* label;
  double (*of)(const Record::Matter&);
};

extern const std::array<Outcome, 8> outcomes;

// How many whole lives there were and, if any, the spread of each outcome over them.
nlohmann::ordered_json outcomesOf(std::span<const Record::Matter> lives);

}  // namespace nullwell::cli
