#include "survey/seeds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "common/numbers.hpp"
#include "support/error.hpp"

namespace nullwell::cli {
namespace {

// Two whole numbers, the first no greater than the second.
std::optional<std::pair<uint64_t, uint64_t>> parseRisingPair(std::string_view text,
                                                             std::string_view separator) {
  const size_t split = text.find(separator);
  if (split == std::string_view::npos) return std::nullopt;
  const auto low = parseWhole(text.substr(0, split)),
             high = parseWhole(text.substr(split + separator.size()));
  if (!low || !high || *low > *high) return std::nullopt;
  return std::pair(*low, *high);
}

}  // namespace

Seeds parseSeeds(std::string_view range) {
  const auto ends = parseRisingPair(range, "..");
  if (!ends) {
    throw InputError(
        fmt::format("--seeds must be whole numbers A..B with A ≤ B, such as 1..1000, not \"{}\".", range));
  }
  return {.first = ends->first, .count = ends->second - ends->first + 1};
}

Seeds shardOf(Seeds seeds, std::string_view shard) {
  const auto fraction = parseRisingPair(shard, "/");
  if (!fraction || fraction->first == 0) {
    throw InputError(fmt::format("--shard must be i/n with i from 1 to n, such as 2/8, not \"{}\".", shard));
  }
  const uint64_t before = fraction->first - 1;
  const uint64_t each = seeds.count / fraction->second, spare = seeds.count % fraction->second;
  return {.first = seeds.first + before * each + std::min(before, spare),
          .count = each + (before < spare ? 1 : 0)};
}

}  // namespace nullwell::cli
