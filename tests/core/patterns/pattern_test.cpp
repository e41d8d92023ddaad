#include "patterns/pattern.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <sstream>

#include "core/field/drawing.hpp"
#include "support/error.hpp"

using namespace nullwell;
using namespace nullwell::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string pictureRead(std::string_view text) {
  const Pattern pattern = readPattern(text, 64);
  return pictureOf(pattern.cells, pattern.rows, pattern.cols);
}

}  // namespace

TEST_CASE("a glider is read however it was saved or typed") {
  const std::string text = GENERATE(
      "x = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n", "#N Glider\r\nx = 3, y = 3\r\nbob$2bo$\r\n3o!\r\n",
      "#C old Mac\rx = 3, y = 3\rbob$2bo$3o!", "\xEF\xBB\xBFx = 3, y = 3\nbob$2bo$3o!",
      "\n\n#C before\n\nx = 3, y = 3\n\n#C after: 5o!\nbob$\n\n2bo$3o!\n\n",
      "#CXRLE Pos=-1,-1 Gen=7\nx=3,y=3\nbo$2bo$3o!", "x = 3, y = 3\nbob$2bo$3o! found in 1969\nby hand, 2o$",
      "bob$2bo$3o!", "  X = 3 ,\tY = 3,\n  bob $ 2bo $ 3o !", "x = 3, y = 3, rule = b3/s23\nbo$2bo$3o$!",
      "x = 3, y = 3, rule = 23/3\nbo$2bo$3o!", "x = 3, y = 3, rule = S23/B3\nbo$2bo$3o!",
      "x = 3, y = 3, rule = Life\n.A$2.A$3A!", "x = 3, y = 3, rule = B3/S23:T64,64\nbo$2bo$3o!",
      "x = 0, y = 0\nbo$2bo$3o!", "!Name: Glider\n!\n.O.\n..O\nOOO\n",
      "\xEF\xBB\xBF!Name: 2 b$\r\n\r\n.O\r\n..O \r\nOOO\r\n\r\n", ".*.\n..*\n***", ".o\n!between\n..o\nooo",
      "    .O.\n    ..O\n    OOO\n", "\t.O.\n\t..O\n\tOOO\n", ". O .\n. . O\nO O O");
  CAPTURE(text);
  CHECK(pictureRead(text) == ".o./..o/ooo");
  CHECK(readPattern(text, 64).rule.value_or(lifeRule) == lifeRule);
  CHECK(readPattern(text, 64).notices.empty());
}

TEST_CASE("runs, phases and empty rows are read") {
  CHECK(pictureRead("x = 12, y = 1\n1\n2o!") == "oooooooooooo");
  CHECK(pictureRead("2A.B2$B!") == "oo.x/..../x...");
  CHECK(pictureRead("O.\n\n.O") == "o./../.o");
  CHECK(pictureRead(" *\n  * \n***") == ".o./..o/ooo");
  CHECK(pictureRead("x = 2, y = 2\n!") == "../..");
  CHECK(pictureRead("b!").empty());
  CHECK(pictureRead("#C " + std::string(1 << 20, 'c') + "\no" + std::string(1 << 20, ' ') + "o!") == "oo");
}

TEST_CASE("a file's rule is used unless the user names one") {
  CHECK(readPattern("x=1,y=1,rule=B2/S\no!", 8).rule == makeRule("2", ""));
  CHECK(readPattern("#r 23/36\nx=1,y=1\no!", 8).rule == makeRule("36", "23"));
  CHECK(readPattern("!Rule: B36/S23\nO", 8).rule == makeRule("36", "23"));
  CHECK_FALSE(readPattern("x=1,y=1\no!", 8).rule);
  CHECK(readPattern("x=1,y=1,rule=B2/S\no!", 8, stillRule).rule == stillRule);
  CHECK(readPattern("x=1,y=1,rule=B2-a/S12\no!", 8, stillRule).rule == stillRule);
}

TEST_CASE("a torus other than ours gets a notice") {
  const Pattern pattern = readPattern("x=1,y=1,rule=B3/S23:T64,32\no!", 64);
  REQUIRE(pattern.notices.size() == 1);
  CHECK_THAT(pattern.notices[0], ContainsSubstring("T64,32") && ContainsSubstring("side 64"));
}

TEST_CASE("a bad pattern is refused with its cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"", "empty"},
      {" \n#C only a comment\n", "empty"},
      {"x = 3, y = 3\nbob$2bo$3", "cut off"},
      {"x = 3, y = 3\n", "cut off"},
      {"x = 3, y", "not a header"},
      {"x = -3, y = 3\no!", "not a header"},
      {"x = 65, y = 1\no!", "wider than the field: it needs at least 65 cells, and the side is 64"},
      {"x = 1, y = 1\n64$o!", "taller"},
      {std::string(65, 'O'), "wider"},
      {"99999999999999999999999o!", "wider"},
      {"99999999999999999999999$o!", "taller"},
      {"x = 1, y = 1, rule = B03/S23\no!", "B0"},
      {"x = 1, y = 1, rule = WireWorld\nC!", "\"WireWorld\" is not a Life-like rule"},
      {"x = 2, y = 1\n\noC!", R"(Line 3 of the pattern, "oC!", has "C")"},
      {".O\r\nO?", R"(Line 2 of the pattern, "O?", has "?")"},
      {"#Life 1.06\n0 1", "another format"},
      {"[M2] (golly 3.3)", "another format"},
      {std::string("\xFF\xFEx\0 \0=\0", 8), "UTF-8"},
  }));
  CAPTURE(text);
  CHECK_THROWS_AS(readPattern(text, 64), InputError);
  CHECK_THROWS_WITH(readPattern(text, 64), ContainsSubstring(cause));
}

TEST_CASE("a pattern may fill the field and the size limit, and no more") {
  CHECK(readPattern("63$64o!", 64).cells.occupied.count() == 64);
  std::string text = "o!";
  text.resize(largestPatternBytes, ' ');
  CHECK(pictureRead(text) == "o");
  CHECK_THROWS_WITH(readPattern(text + " ", 64), ContainsSubstring("8 MB"));
}

TEST_CASE("the canonical RLE of links and records keeps its first form") {
  const std::string stored = "x=5,y=4\n.2AB2$B!";
  CHECK(pictureRead(stored) == ".oox./...../x..../.....");
  CHECK(writePattern(readPattern("#C hi\nx = 5, y = 4, rule = Life\nbooBb$5b$B4.$!", 64)) == stored);
}

TEST_CASE("what is written reads back") {
  const int side = GENERATE(8, 128);
  const Cells cells = soup(side, 3, GENERATE(0, 2, 50, 100));
  CHECK(readPattern(writePattern({.cells = cells, .rows = side, .cols = side}), side).cells == cells);
  const std::string rle = fieldRle(Field(cells, makeRule("36", "23")));
  CHECK(readPattern(rle, side).cells.occupied == cells.occupied);
  CHECK(readPattern(rle, side).rule == makeRule("36", "23"));
  std::istringstream lines(rle);
  for (std::string line; std::getline(lines, line);) REQUIRE(line.size() <= 70);
}
