#include "universe/address.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "field/start.hpp"
#include "field/text.hpp"
#include "support/error.hpp"
#include "universe/json.hpp"
#include "universe/lineage.hpp"
#include "wells/spin.hpp"

namespace nullwell {

namespace {

constexpr int longestSeed = 256;   // characters
constexpr int defaultLevel = 202;  // the level whose G is nearest our own
constexpr int mostThreads = 256;

[[noreturn]] void refuse(std::string_view name, std::string_view text, const std::string& allowed) {
  throw InputError("The " + std::string(name) + " must be " + allowed + ", not " + excerpt(text) + ".");
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<int> wholeNumber(std::string_view text, int least, int most) {
  text = trimmed(text);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < least || number > most)
    return std::nullopt;
  return number;
}

int countUpTo(std::string_view name, std::string_view text, int most) {
  const auto number = wholeNumber(text, 1, most);
  if (!number) refuse(name, text, "a whole number from 1 to " + std::to_string(most));
  return *number;
}

std::string checkedSeed(const std::string& seed) {
  const auto characters = std::ranges::count_if(seed, [](char byte) { return (byte & 0xC0) != 0x80; });
  if (characters > longestSeed) {
    refuse("seed", seed, "text of at most " + std::to_string(longestSeed) + " characters");
  }
  try {
    static_cast<void>(Json(seed).dump());
  } catch (const Json::type_error&) {
    throw InputError("The seed must be UTF-8 text.");
  }
  return seed;
}

int parseSide(std::string_view text, int level) {
  const int largest = largestSideAt(level);
  const auto side = wholeNumber(text, leastSide, largest);
  if (side && std::has_single_bit(static_cast<unsigned>(*side))) return *side;
  const std::string allowed =
      largest == leastSide ? "8" : "a power of two from 8 to " + std::to_string(largest);
  refuse("side", text, largest < largestSide ? allowed + " at level " + std::to_string(level) : allowed);
}

double parseSpin(const std::string& text) {
  char* end = nullptr;
  const double spin = std::strtod(text.c_str(), &end);
  const bool whole =
      end != text.c_str() && trimmed(std::string_view(text).substr(end - text.c_str())).empty();
  if (!whole || !(std::abs(spin) <= spinLimit)) refuse("spin", text, "a number from -0.998 to 0.998");
  return spin + 0.0;  // -0 is 0
}

}  // namespace

Address resolveAddress(const AddressRequest& request) {
  Address address;
  address.seed = checkedSeed(request.seed.value_or("nullwell"));
  address.level = request.level ? countUpTo("level", *request.level, deepestLevel) : defaultLevel;
  address.side = request.side
                     ? parseSide(*request.side, address.level)
                     : parseSide(std::to_string(std::min(request.defaultSide, largestSideAt(address.level))),
                                 address.level);

  const Random random(address.seed);
  const double spin = request.spin ? parseSpin(*request.spin) : drawSpin(random);
  address.spin = spinAt(address.level, spin);
  if (request.spin && address.spin != spin)
    address.notices.emplace_back("Below level 3 a universe has no spin, so the spin is 0.");

  std::optional<Rule> rule;
  if (request.rule) rule = parseRule(*request.rule);
  if (request.pattern) {
    const Pattern pattern = readPattern(*request.pattern, address.side, rule);
    rule = pattern.rule.value_or(lifeRule);
    address.pattern = writePattern(pattern);
    address.notices.insert(address.notices.end(), pattern.notices.begin(), pattern.notices.end());
  }
  address.rule = ruleText(rule ? *rule : drawRule(random, address.side));
  return address;
}

int parseThreads(std::string_view text) { return countUpTo("number of threads", text, mostThreads); }

}  // namespace nullwell
