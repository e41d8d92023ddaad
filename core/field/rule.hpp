#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nullwell {

// A Life-like rule: bit n of a set says that a cell with n non-null neighbours is born, or survives.
struct Rule {
  uint16_t birth = 0, survival = 0;

  bool operator==(const Rule&) const = default;
};

// From the digits 0 to 8 that follow B and S.
constexpr Rule makeRule(std::string_view birth, std::string_view survival) {
  Rule rule;
  for (const char digit : birth) rule.birth |= 1 << (digit - '0');
  for (const char digit : survival) rule.survival |= 1 << (digit - '0');
  return rule;
}

inline constexpr Rule lifeRule = makeRule("3", "23");
inline constexpr Rule stillRule = makeRule("", "012345678");

// Reads B3/S23, S23/B3, 23/3 or a name from the rule table, in any case, with or without a torus
// suffix such as :T64,64. Throws InputError.
Rule parseRule(std::string_view text);

std::string ruleText(Rule rule);  // "B3/S23"
std::optional<std::string_view> ruleName(Rule rule);

}  // namespace nullwell
