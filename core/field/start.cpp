#include "field/start.hpp"

#include <algorithm>

#include "field/rule_table.hpp"

namespace nullwell {
namespace {

constexpr int narrowestPatch = 8;  // cells
constexpr int tinySide = 16;       // up to here a symmetric patch has too few cells of its own
constexpr int fragileSide = 64;    // up to here fields often die out, and trying one is cheap
constexpr int trialFlips = 512;    // the data age
constexpr int mostTries = 8;

struct Draw {
  const RuleRow* row;
  Rule rule;
  uint32_t attempt;
};

const RuleRow& drawRow(const Random& random, int side, uint32_t attempt) {
  int left = static_cast<int>(100 * random.uniform(Purpose::rule, 0, attempt));
  return *std::ranges::find_if(ruleTable, [&](const RuleRow& row) {
    left -= side <= tinySide ? row.tinyWeight : row.weight;
    return left < 0;
  });
}

Symmetry drawSymmetry(const Random& random, int side, const Draw& draw) {
  const Symmetry listed = draw.row->symmetry;
  if (side <= tinySide && listed != Symmetry::rows) return Symmetry::none;
  if (listed != Symmetry::either) return listed;
  return random.uniform(Purpose::rule, 1, draw.attempt) < 0.5 ? Symmetry::kaleidoscope : Symmetry::pinwheel;
}

Field sow(const Random& random, int side, const Draw& draw) {
  const Symmetry symmetry = drawSymmetry(random, side, draw);
  const int width = std::clamp(side / draw.row->sideShare, narrowestPatch, draw.row->widest);
  const auto drawCell = [&](int row, int col) {
    const auto bits = random.bits(Purpose::patch, row << 16 | col, draw.attempt);
    if (bits[0] * 0x1p-32 * 100 >= draw.row->percent) return Cell::null;
    return bits[1] & 1 ? Cell::lit : Cell::dark;
  };
  Cells cells(side);
  const int corner = (side - width) / 2, middle = side / 2;
  if (symmetry == Symmetry::rows) {
    for (int row = 0; row < width; ++row) {
      const Cell cell = drawCell(row, 0);
      for (int col = 0; col < side; ++col) cells.set(corner + row, col, cell);
    }
  } else if (symmetry == Symmetry::none) {
    for (int row = 0; row < width; ++row) {
      for (int col = 0; col < width; ++col) cells.set(corner + row, corner + col, drawCell(row, col));
    }
  } else {
    // A kaleidoscope is a pinwheel whose quarter is mirrored in its diagonal.
    for (int row = 0; row < width / 2; ++row) {
      for (int col = 0; col < width / 2; ++col) {
        const bool mirrored = symmetry == Symmetry::kaleidoscope && col > row;
        const Cell cell = mirrored ? drawCell(col, row) : drawCell(row, col);
        cells.set(middle + row, middle + col, cell);
        cells.set(middle + col, middle - 1 - row, cell);
        cells.set(middle - 1 - row, middle - 1 - col, cell);
        cells.set(middle - 1 - col, middle + row, cell);
      }
    }
  }
  return {std::move(cells), draw.rule};
}

bool diesOut(Field field) {
  while (field.flips() < trialFlips) field.flip();
  return field.population() == 0;
}

// Draws again, a few times, while the field would die out. A named rule keeps its row throughout.
Draw drawLasting(const Random& random, int side, std::optional<Rule> named) {
  for (uint32_t attempt = 0;; ++attempt) {
    const RuleRow* row = named ? findRuleRow(*named) : &drawRow(random, side, attempt);
    const Draw draw{row ? row : findRuleRow(lifeRule), named ? *named : row->rule, attempt};
    if (side > fragileSide || attempt + 1 == mostTries || !diesOut(sow(random, side, draw))) return draw;
  }
}

}  // namespace

Rule drawRule(const Random& random, int side) { return drawLasting(random, side, std::nullopt).rule; }

Field startField(const Random& random, int side, Rule rule) {
  const Draw own = drawLasting(random, side, std::nullopt);
  return sow(random, side, own.rule == rule ? own : drawLasting(random, side, rule));
}

Field startField(const Pattern& pattern, int side, Rule rule) {
  Cells cells(side);
  const int top = (side - pattern.rows) / 2, left = (side - pattern.cols) / 2;
  for (int row = 0; row < pattern.rows; ++row) {
    for (int col = 0; col < pattern.cols; ++col) cells.set(top + row, left + col, pattern.cells.at(row, col));
  }
  return {std::move(cells), rule};
}

}  // namespace nullwell
