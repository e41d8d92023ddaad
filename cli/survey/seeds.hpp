#pragma once

#include <cstdint>
#include <string_view>

namespace nullwell::cli {

// Whole numbers in a row.
struct Seeds {
  uint64_t first = 0, count = 0;
};

// "A..B", both ends included. Throws InputError.
Seeds parseSeeds(std::string_view range);

// "i/n": the i-th, from 1, of n runs of seeds as nearly equal as can be. Throws InputError.
Seeds shardOf(Seeds seeds, std::string_view shard);

}  // namespace nullwell::cli
