#include "field/rule.hpp"

#include "field/rule_table.hpp"
#include "field/text.hpp"
#include "support/error.hpp"

namespace nullwell {
namespace {

bool take(std::string_view& text, char letter) {
  if (!text.starts_with(letter)) return false;
  text.remove_prefix(1);
  return true;
}

std::string_view takeCounts(std::string_view& text) {
  const std::string_view counts = text.substr(0, text.find_first_not_of("012345678"));
  text.remove_prefix(counts.size());
  return counts;
}

// With no letters, survival comes first.
std::optional<Rule> readNotation(std::string_view text) {
  const bool birthFirst = take(text, 'b');
  const bool lettered = birthFirst || take(text, 's');
  const std::string_view first = takeCounts(text);
  const bool slash = take(text, '/');
  const bool parted = lettered ? take(text, birthFirst ? 's' : 'b') : slash;
  const std::string_view second = takeCounts(text);
  if (!parted || !text.empty()) return std::nullopt;
  return birthFirst ? makeRule(first, second) : makeRule(second, first);
}

std::string countsText(uint16_t counts) {
  std::string digits;
  for (int count = 0; count <= 8; ++count) {
    if (counts >> count & 1) digits += static_cast<char>('0' + count);
  }
  return digits;
}

}  // namespace

Rule parseRule(std::string_view text) {
  const std::string plain = squeezed(text);
  const std::string_view bare = std::string_view(plain).substr(0, plain.find(":t"));
  std::string names;
  for (const RuleRow& row : ruleTable) {
    if (squeezed(row.name) == bare) return row.rule;
    names.append(names.empty() ? "" : ", ").append(row.name);
  }
  const std::optional<Rule> rule = readNotation(bare);
  if (!rule) {
    throw InputError("The rule " + excerpt(text) +
                     " is not a Life-like rule on a torus. Give one such as B3/S23, with counts from 0 to 8, "
                     "or a name: " +
                     names + ".");
  }
  if (rule->birth & 1) {
    throw InputError("The rule " + excerpt(text) +
                     " has B0, under which empty space would flash. Births need 1 to 8 neighbours.");
  }
  return *rule;
}

std::string ruleText(Rule rule) { return "B" + countsText(rule.birth) + "/S" + countsText(rule.survival); }

std::optional<std::string_view> ruleName(Rule rule) {
  const RuleRow* row = findRuleRow(rule);
  return row ? std::optional(row->name) : std::nullopt;
}

}  // namespace nullwell
