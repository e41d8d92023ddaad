#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nullwell::cli {

// Decimal digits and nothing else, below 2^63.
inline std::optional<int64_t> parseWhole(std::string_view text) {
  int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || text.starts_with('-')) return std::nullopt;
  return number;
}

}  // namespace nullwell::cli
