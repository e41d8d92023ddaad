#include "census/outcomes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "stars/lives.hpp"

namespace nullwell::cli {
namespace {

using Matter = Record::Matter;

// Finer than any survey can tell, and short to read.
double rounded(double value) { return std::round(value * 1e4) / 1e4; }

}  // namespace

const std::array<Outcome, 8> outcomes{{
    {"wells", "wells", [](const Matter& life) { return life.wells; }},
    {"directWells", "born by direct collapse", [](const Matter& life) { return life.directWells; }},
    {"stellarWells", "born of stars", [](const Matter& life) { return life.stellarWells; }},
    {"planets", "planets", [](const Matter& life) { return life.planets; }},
    {"systems", "systems", [](const Matter& life) { return life.systems; }},
    {"percentInWells", "% of matter in wells",
     [](const Matter& life) { return 100 * life.inWells / life.total; }},
    {"percentInStars", "% of matter in stars",
     [](const Matter& life) { return 100 * life.inStars / life.total; }},
    {"metalsOfSun", "gas metals, of the Sun's", [](const Matter& life) { return life.metals / solarMetals; }},
}};

nlohmann::ordered_json outcomesOf(std::span<const Matter> lives) {
  nlohmann::ordered_json sums{{"universes", lives.size()}};
  if (lives.empty()) return sums;
  const size_t count = lives.size();
  std::vector<double> values(count);
  for (const Outcome& outcome : outcomes) {
    std::ranges::transform(lives, values.begin(), outcome.of);
    std::ranges::sort(values);  // before summing too, so that the order of the records cannot round the mean
    sums[outcome.key] = {{"least", rounded(values.front())},
                         {"median", rounded(std::midpoint(values[(count - 1) / 2], values[count / 2]))},
                         {"mean", rounded(std::accumulate(values.begin(), values.end(), 0.0) / count)},
                         {"most", rounded(values.back())}};
  }
  return sums;
}

}  // namespace nullwell::cli
