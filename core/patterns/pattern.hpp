#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../field/cells.hpp"
#include "../field/field.hpp"
#include "../field/rule.hpp"

namespace nullwell {

inline constexpr size_t largestPatternBytes = 8 << 20;

// A start that a user gave.
struct Pattern {
  Cells cells;             // as wide as the field that it was read for, with its box in the top left corner
  int rows = 0, cols = 0;  // the box, with any margin that the file gives it
  std::optional<Rule> rule{};
  std::vector<std::string> notices{};  // what the user should know about how the file was read
};

// Reads RLE or plaintext, for a field of this side. A rule that the user named stands in for the
// file's, which then need not be one that we can run. Throws InputError.
Pattern readPattern(std::string_view text, int side, std::optional<Rule> named = std::nullopt);

// Canonical short RLE, with phases and no rule. It reads back to the same box and cells.
std::string writePattern(const Pattern& pattern);

// The whole torus as two-state RLE, which Golly opens.
std::string fieldRle(const Field& field);

}  // namespace nullwell
