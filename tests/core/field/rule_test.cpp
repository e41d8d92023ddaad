#include "field/rule.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/error.hpp"

using namespace nullwell;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("Life is read in every notation") {
  CHECK(parseRule(GENERATE("B3/S23", "b3/s23", "23/3", "S23/B3", "B3S23", " B3 / S32 ", "Life", "LIFE",
                           "sheets", "B3/S23:T64,64", "Life:t30")) == lifeRule);
}

TEST_CASE("rules are written in B/S notation, and named from the table") {
  CHECK(ruleText(parseRule("B2/S")) == "B2/S");
  CHECK(ruleText(parseRule("/2")) == "B2/S");
  CHECK(ruleText(parseRule("tides")) == "B3678/S34678");
  CHECK(ruleText(stillRule) == "B/S012345678");
  CHECK(parseRule("B/S012345678") == stillRule);
  CHECK(ruleName(lifeRule) == "Life");
  CHECK(ruleName(parseRule("B234/S")) == "Rug");
  CHECK_FALSE(ruleName(stillRule));
}

TEST_CASE("other kinds of rule are refused by name") {
  const std::string text = GENERATE("", "B3", "B39/S23", "23/3/4", "B2-a/S12", "B2/S34H", "WireWorld",
                                    "LifeHistory", "R5,C0,M1,S34..58,B34..45,NM", "B3/S23:K64*,64");
  CHECK_THROWS_AS(parseRule(text), InputError);
  CHECK_THROWS_WITH(parseRule(text),
                    ContainsSubstring('"' + text + '"') && ContainsSubstring("B3/S23, with"));
}

TEST_CASE("B0 is refused by name") {
  CHECK_THROWS_WITH(parseRule(GENERATE("B03/S23", "23/30")), ContainsSubstring("has B0"));
}

TEST_CASE("a long or binary rule makes a short, printable message") {
  CHECK_THROWS_WITH(parseRule(std::string(100'000, '\xff')),
                    ContainsSubstring('"' + std::string(40, '?') + "...\""));
}
