#include "census/table.hpp"

#include <fmt/format.h>

#include "census/outcomes.hpp"

namespace nullwell::cli {
namespace {

using nlohmann::ordered_json;

constexpr int commonestShown = 3;  // species a family: thirteen families then fit one tall screen

std::string shareRow(std::string_view name, int64_t count, int64_t among) {
  const double rarity = 1.0 * among / count;
  return fmt::format("{:<24}{:>10}{:>9.2f}%{:>10.{}f}", name, count, 100 / rarity, rarity,
                     rarity < 10 ? 1 : 0);
}

std::string familyRows(const ordered_json& side, bool allSpecies) {
  std::string rows = fmt::format("{:<24}{:>10}{:>10}{:>10}{:>10}\n", "Family and species", "universes",
                                 "share", "1 in", "species");
  for (const auto& [name, family] : side["families"].items()) {
    if (!isFamilyOfStates(name)) {
      rows += shareRow(name, family["universes"], side["matter"]["universes"]) + '\n';
      continue;
    }
    rows += shareRow(name, family["universes"], side["universes"]) +
            fmt::format("{:>10}\n", family["speciesSeen"].get<int64_t>());
    int shown = 0;
    for (const auto& [signature, count] : family["species"].items()) {
      if (!allSpecies && shown++ == commonestShown) break;
      rows += shareRow("  " + signature, count, side["universes"]) + '\n';
    }
  }
  return rows;
}

std::string matterRows(const ordered_json& matter) {
  std::string rows =
      fmt::format("\n{:<24}{:>10}{:>10}{:>10}{:>10}\n", "At the Rupture", "least", "median", "mean", "most");
  for (const Outcome& outcome : outcomes) {
    rows += fmt::format("{:<24}", outcome.label);
    for (const double value : matter[outcome.key]) rows += fmt::format("{:>10.2f}", value);
    rows += '\n';
  }
  return rows;
}

}  // namespace

std::string tableOf(const ordered_json& census, bool allSpecies) {
  std::string table;
  for (const auto& [length, side] : census["sides"].items()) {
    const int64_t lives = side["matter"]["universes"];
    table += fmt::format("{}Side {}, physics {}. Universes: {}. Run to the Rupture: {}.\n\n",
                         table.empty() ? "" : "\n", length, census["physics"].get<int>(),
                         side["universes"].get<int64_t>(), lives);
    table += familyRows(side, allSpecies);
    if (lives > 0) table += matterRows(side["matter"]);
  }
  return table;
}

}  // namespace nullwell::cli
