#pragma once

#include <array>
#include <string_view>

#include "rule.hpp"

namespace nullwell {

// How a start's random cells repeat: 8-fold, 4-fold, either of those, along whole rows, or not at all.
enum class Symmetry { kaleidoscope, pinwheel, either, rows, none };

// A rule, with the centred patch of random cells from which it grows best.
struct RuleRow {
  std::string_view name;
  Rule rule;
  int sideShare;  // the patch's width is the side over this
  int widest;     // cells
  int percent;    // of the patch's cells that are non-null
  Symmetry symmetry;
  int weight;      // its chance of being drawn, in percent
  int tinyWeight;  // the same on a tiny field, where many rules die or freeze at once
};

inline constexpr int anyWidth = 1 << 30;

inline constexpr auto ruleTable = std::to_array<RuleRow>({
    {"Tides", makeRule("3678", "34678"), 1, anyWidth, 50, Symmetry::either, 14, 15},
    {"Nebula", makeRule("378", "235678"), 4, anyWidth, 40, Symmetry::kaleidoscope, 19, 10},
    {"Frost", makeRule("3", "012345678"), 4, anyWidth, 30, Symmetry::pinwheel, 18, 5},
    {"Labyrinth", makeRule("3", "1234"), 4, anyWidth, 40, Symmetry::pinwheel, 17, 15},
    {"Tartan", makeRule("34", "01234567"), 4, anyWidth, 50, Symmetry::kaleidoscope, 7, 5},
    {"Islands", makeRule("4678", "35678"), 1, anyWidth, 50, Symmetry::kaleidoscope, 6, 10},
    {"Gem", makeRule("345", "4567"), 2, anyWidth, 30, Symmetry::kaleidoscope, 5, 0},
    {"Life", lifeRule, 1, 64, 35, Symmetry::none, 5, 30},
    {"Amoeba", makeRule("35678", "5678"), 1, anyWidth, 48, Symmetry::kaleidoscope, 4, 0},
    {"Coral", makeRule("3", "45678"), 2, anyWidth, 55, Symmetry::pinwheel, 2, 0},
    {"Rug", makeRule("234", ""), 1, 8, 50, Symmetry::kaleidoscope, 2, 5},
    {"Sheets", lifeRule, 4, anyWidth, 50, Symmetry::rows, 1, 5},
});

// The first row with this rule, or null.
constexpr const RuleRow* findRuleRow(Rule rule) {
  for (const RuleRow& row : ruleTable) {
    if (row.rule == rule) return &row;
  }
  return nullptr;
}

}  // namespace nullwell
