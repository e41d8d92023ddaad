#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <random>
#include <vector>

#include "field/start.hpp"
#include "patterns/pattern.hpp"
#include "support/error.hpp"

using namespace nullwell;

namespace {

void mutate(std::string& text, std::mt19937& random) {
  static const std::vector<std::string> words{
      "x",  "y",  "=",           ",",   "rule=", "B3/S23",     ":T",
      "\n", "\r", "#",           "#r ", "!",     "!Rule:",     "$",
      "b",  "o",  "A",           "B",   ".",     "O",          "*",
      " ",  "\t", "0",           "7",   "16",    "2147483647", "99999999999999999999",
      "-",  "/",  "\xEF\xBB\xBF"};
  const size_t place = random() % (text.size() + 1), length = random() % 12;
  switch (random() % 8) {
    case 0:
      text.insert(place, 1, static_cast<char>(random()));
      break;
    case 1:
      text.erase(place, length);
      break;
    case 2:
      text.insert(place, text.substr(random() % (text.size() + 1), length));
      break;
    case 3:
      text.resize(place);
      break;
    default:
      text.insert(place, words[random() % words.size()]);
  }
}

bool isPrintable(std::string_view message) {
  return std::ranges::all_of(message, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

}  // namespace

TEST_CASE("fuzz: a damaged pattern is refused in plain words, or read and written back exactly") {
  const std::string sample = GENERATE("#N Glider\nx = 3, y = 3, rule = B3/S23:T16,16\nbob$2bo$3o!\n",
                                      "2A.B2$\r\n12B!", "!Name: Glider\n!Rule: 23/3\n.O.\n..O\n\nOOO\n");
  constexpr int side = 16, trials = 30'000;
  std::mt19937 random(sample.size());
  int accepted = 0;
  for (int trial = 0; trial < trials; ++trial) {
    std::string text = sample;
    for (unsigned edits = 1 + random() % 5; edits > 0; --edits) mutate(text, random);
    CAPTURE(text);
    // With no terminator after it, so that the sanitizer sees a read past the end.
    const std::vector<char> exact(text.begin(), text.end());
    std::optional<Pattern> pattern;
    try {
      pattern = readPattern({exact.data(), exact.size()}, side);
    } catch (const InputError& error) {
      REQUIRE(isPrintable(error.what()));
      continue;
    }
    ++accepted;
    const Field field = startField(*pattern, side, lifeRule);
    REQUIRE(field.population() == pattern->cells.occupied.count());
    REQUIRE(startField(readPattern(writePattern(*pattern), side), side, lifeRule).cells() == field.cells());
  }
  CHECK((accepted > trials / 20 && accepted < trials - trials / 20));
}
