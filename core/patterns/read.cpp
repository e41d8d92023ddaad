#include <algorithm>
#include <utility>

#include "field/text.hpp"
#include "patterns/lines.hpp"
#include "patterns/pattern.hpp"
#include "support/error.hpp"

namespace nullwell {
namespace {

// Counts stop growing here, far past any side and far short of overflow.
constexpr int hugeCount = 100'000'000;

bool isSpace(char letter) { return letter == ' ' || letter == '\t'; }
bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
int withDigit(int count, char digit) { return std::min(10 * count + (digit - '0'), hugeCount); }
bool isComment(std::string_view line) { return line.starts_with('#') || line.starts_with('!'); }

bool isHeader(std::string_view line) {
  return (line.starts_with('x') || line.starts_with('X')) && trimmed(line.substr(1)).starts_with('=');
}

// Whether this line or a later one, comments aside, has one of these letters.
bool hasAny(Lines lines, std::string_view letters) {
  do {
    const std::string_view line = trimmed(lines.line());
    if (!isComment(line) && line.find_first_of(letters) != line.npos) return true;
  } while (lines.next());
  return false;
}

class Reader {
 public:
  Reader(std::string_view text, int side, std::optional<Rule> named)
      : lines_(text), side_(side), pattern_{.cells = Cells(side), .rule = named} {}

  Pattern read() {
    if (!skipPreamble())
      throw InputError("The pattern is empty. Give RLE or plaintext (.cells) that has cells.");
    // Even with no header, RLE shows by a letter that plaintext never has.
    const bool rle = hasAny(lines_, "=$!bAB0123456789"), headed = isHeader(trimmed(lines_.line()));
    if (headed) readHeader();
    readRule();
    if (rle) {
      readRle(headed);
    } else {
      readPlaintext();
    }
    return std::move(pattern_);
  }

 private:
  [[noreturn]] void refuseLine(std::string_view problem) const {
    throw InputError("Line " + std::to_string(lines_.number()) + " of the pattern, " +
                     excerpt(trimmed(lines_.line())) + ", " + std::string(problem) + ".");
  }

  [[noreturn]] void refuseLetter(char letter, std::string_view allowed) const {
    refuseLine("has " + excerpt({&letter, 1}) + ", which is not a cell. " + std::string(allowed));
  }

  // Stops on the first line that is neither blank nor a comment.
  bool skipPreamble() {
    while (lines_.next()) {
      const std::string_view line = trimmed(lines_.line());
      if (line.starts_with("#Life 1.0") || line.starts_with("[M2]")) {
        refuseLine("begins another format. Save it as RLE or plaintext (.cells)");
      }
      if (!line.empty() && !isComment(line)) return true;
      for (const std::string_view label : {"#r ", "!Rule:"}) {
        if (line.starts_with(label)) ruleText_ = trimmed(line.substr(label.size()));
      }
    }
    return false;
  }

  void readRule() {
    const std::string_view text = ruleText_;
    if (text.empty()) return;
    if (!pattern_.rule) pattern_.rule = parseRule(text);
    const size_t colon = text.find(':');
    if (colon == text.npos) return;
    const std::string side = std::to_string(side_), grid = squeezed(text.substr(colon));
    if (grid == ":t" + side || grid == ":t" + side + "," + side) return;
    pattern_.notices = {"The pattern was made for the grid " + excerpt(text.substr(colon + 1)) +
                        ". It runs here on a torus of side " + side + ", so it may behave differently."};
  }

  void readHeader() {
    int rows = 0, cols = 0;
    for (std::string_view rest = lines_.line(); !trimmed(rest).empty();) {
      const size_t equals = rest.find('=');
      const std::string key = squeezed(rest.substr(0, equals));
      rest = equals == rest.npos ? "" : rest.substr(equals + 1);
      if (key == "rule") {
        // It comes last, and may hold commas of its own.
        ruleText_ = trimmed(rest);
        break;
      }
      const size_t comma = rest.find(',');
      const std::string_view value = trimmed(rest.substr(0, comma));
      if ((key != "x" && key != "y") || value.empty() || !std::ranges::all_of(value, isDigit)) {
        refuseLine("is not a header such as x = 3, y = 3, rule = B3/S23");
      }
      int size = 0;
      for (const char digit : value) size = withDigit(size, digit);
      (key == "x" ? cols : rows) = size;
      rest = comma == rest.npos ? "" : rest.substr(comma + 1);
    }
    growBox(rows, cols);
  }

  void growBox(int rows, int cols) {
    if (rows > side_ || cols > side_) {
      throw InputError(std::string("The pattern is ") + (cols > side_ ? "wider" : "taller") +
                       " than the field: it needs at least " + std::to_string(cols > side_ ? cols : rows) +
                       " cells, and the side is " + std::to_string(side_) + ".");
    }
    pattern_.rows = std::max(pattern_.rows, rows);
    pattern_.cols = std::max(pattern_.cols, cols);
  }

  void put(int count, Cell cell) {
    if (cell != Cell::null) {
      growBox(row_ + 1, col_ + count);
      for (int col = col_; col < col_ + count; ++col) pattern_.cells.set(row_, col, cell);
    }
    col_ = std::min(col_ + count, hugeCount);
  }

  void endRows(int count) {
    row_ = std::min(row_ + count, hugeCount);
    col_ = 0;
  }

  void readRle(bool headed) {
    int count = 0;  // it may be split over two lines
    for (bool more = !headed || lines_.next(); more; more = lines_.next()) {
      if (trimmed(lines_.line()).starts_with('#')) continue;
      for (const char letter : lines_.line()) {
        if (letter == '!') return;
        if (isDigit(letter)) {
          count = withDigit(count, letter);
        } else if (!isSpace(letter)) {
          putRun(std::max(std::exchange(count, 0), 1), letter);
        }
      }
    }
    throw InputError("The pattern is cut off: RLE ends with \"!\", and this has none.");
  }

  void putRun(int count, char letter) {
    if (letter == '$') return endRows(count);
    if (letter == 'b' || letter == '.') return put(count, Cell::null);
    if (letter == 'o' || letter == 'A') return put(count, Cell::lit);
    if (letter == 'B') return put(count, Cell::dark);
    refuseLetter(letter, "RLE has b or . for null, o or A for lit, and B for dark");
  }

  // A blank line between rows is an empty row. Where dots stand for the null cells, spaces are only
  // layout; in a drawing with no dots they are the null cells.
  void readPlaintext() {
    const bool dotted = hasAny(lines_, ".");
    do {
      const std::string_view line = lines_.line();
      if (isComment(trimmed(line))) continue;
      for (const char letter : line.substr(0, line.find_last_not_of(" \t") + 1)) {
        if (isSpace(letter) && dotted) continue;
        const bool alive = std::string_view("Oo*Xx").find(letter) != std::string_view::npos;
        if (!alive && letter != '.' && letter != ' ')
          refuseLetter(letter, "Plaintext has . for null and O for lit");
        put(1, alive ? Cell::lit : Cell::null);
      }
      if (col_ > 0) growBox(row_ + 1, col_);
      endRows(1);
    } while (lines_.next());
  }

  Lines lines_;
  int side_;
  std::string_view ruleText_;  // the header's, or else a comment's
  Pattern pattern_;
  int row_ = 0, col_ = 0;
};

}  // namespace

Pattern readPattern(std::string_view text, int side, std::optional<Rule> named) {
  if (text.size() > largestPatternBytes) throw InputError("The pattern is over the limit of 8 MB.");
  if (text.find('\0') != text.npos) throw InputError("The pattern is not plain text. Save it as UTF-8.");
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
  return Reader(text, side, named).read();
}

}  // namespace nullwell
