#include <limits>

#include "patterns/pattern.hpp"

namespace nullwell {
namespace {

constexpr size_t gollyLineLength = 70;

// `letters` are those of null, lit and dark cells.
std::string encode(const Cells& cells, int rows, int cols, std::string_view letters, size_t lineLength) {
  std::string text;
  size_t lineStart = 0;
  const auto put = [&](int count, char letter) {
    if (count == 0) return;
    const std::string digits = count > 1 ? std::to_string(count) : "";
    if (text.size() - lineStart + digits.size() >= lineLength) {
      text += '\n';
      lineStart = text.size();
    }
    text.append(digits) += letter;
  };
  int rowWritten = 0;
  for (int row = 0; row < rows; ++row) {
    const auto letterAt = [&](int col) { return letters[static_cast<int>(cells.at(row, col))]; };
    for (int col = 0, end = 0; col < cols; col = end) {
      const char letter = letterAt(col);
      while (end < cols && letterAt(end) == letter) ++end;
      if (end == cols && letter == letters[0]) break;
      put(row - rowWritten, '$');
      rowWritten = row;
      put(end - col, letter);
    }
  }
  put(1, '!');
  return text;
}

}  // namespace

std::string writePattern(const Pattern& pattern) {
  return "x=" + std::to_string(pattern.cols) + ",y=" + std::to_string(pattern.rows) + "\n" +
         encode(pattern.cells, pattern.rows, pattern.cols, ".AB", std::numeric_limits<size_t>::max());
}

std::string fieldRle(const Field& field) {
  const std::string side = std::to_string(field.side());
  return "x = " + side + ", y = " + side + ", rule = " + ruleText(field.rule()) + ":T" + side + "," + side +
         "\n" + encode(field.cells(), field.side(), field.side(), "boo", gollyLineLength) + "\n";
}

}  // namespace nullwell
