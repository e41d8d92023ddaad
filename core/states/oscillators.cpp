// Breathers, time crystals and rotors. Each has a core: fitful cells that have a period, and touch no
// cell without one.

#include <numeric>

#include "states/masks.hpp"
#include "states/search.hpp"

namespace nullwell {
namespace {

constexpr int fewestCoreCells = 4;

// The lcm of the periods of its cells' occupancy, or 0 if that is longer than any period.
int beatOf(const Component& core, const Rhythms& rhythms) {
  int beat = 1;
  for (const Piece& piece : core.pieces) {
    std::array<Tile, 4> digits{};
    for (int digit = 0; digit < 4; ++digit) digits[digit] = rhythms.beat[digit].tile(piece.row, piece.col);
    for (Tile left = piece.cells; left;) {
      const int cell = std::countr_zero(left);
      int period = 0;
      Tile unlike = 0;
      for (int digit = 0; digit < 4; ++digit) {
        const Tile bit = digits[digit] >> cell & 1;
        period |= static_cast<int>(bit) << digit;
        unlike |= digits[digit] ^ -bit;
      }
      left &= unlike;
      beat = std::lcm(beat, period == 0 ? longestPeriod : period);
      if (beat > longestPeriod) return 0;
    }
  }
  return beat;
}

// A symmetry of a box: rows and columns may swap, and then each may reverse.
struct Turn {
  bool swaps, reversesRows, reversesCols;
};
constexpr Turn halfTurn{false, true, true};
constexpr auto mirrors = std::to_array<Turn>(
    {{false, true, false}, {false, false, true}, {true, false, false}, {true, true, true}});

// Whether, all through a beat, the turned core is the core as it was `delay` flips before.
bool holds(const Component& core, const Plane& cores, const History& history, int beat, Turn turn,
           int delay) {
  const Box box = core.box();
  if (turn.swaps && box.rows != box.cols) return false;
  for (const Piece& piece : core.pieces) {
    for (Tile left = piece.cells; left; left &= left - 1) {
      const int row = piece.row + std::countr_zero(left) / tileSide,
                col = piece.col + std::countr_zero(left) % tileSide;
      int down = row - box.top, across = col - box.left;
      if (turn.swaps) std::swap(down, across);
      const int imageRow = box.top + (turn.reversesRows ? box.rows - 1 - down : down);
      const int imageCol = box.left + (turn.reversesCols ? box.cols - 1 - across : across);
      if (!cores.at(imageRow, imageCol)) return false;
      for (int back = 0; back < beat; ++back) {
        const bool image = history.frame(back + delay).occupied.at(imageRow, imageCol);
        if (image != history.frame(back).occupied.at(row, col)) return false;
      }
    }
  }
  return true;
}

// A core that wraps has no centre to turn about.
bool isRotor(const Component& core, const Plane& cores, const History& history, int beat) {
  if (beat % 2 != 0 || core.wraps || !holds(core, cores, history, beat, halfTurn, beat / 2)) return false;
  return std::ranges::none_of(mirrors,
                              [&](Turn mirror) { return holds(core, cores, history, beat, mirror, 0); });
}

}  // namespace

void findOscillators(Search& search) {
  Plane& cores = search.scratch[0] = search.rhythms.aperiodic;
  spread(cores, search.scratch[1]);
  compute(cores, [&](int index) { return load(search.rhythms.fitful, index) & ~load(cores, index); });
  search.flood.start(cores, fewestCoreCells);
  while (const Component* core = search.flood.next()) {
    const int beat = beatOf(*core, search.rhythms);
    if (beat == 2) {
      search.sightings.add(Family::breather, {formOf(*core)}, *core, {beat});
    } else if (beat > 2) {
      const Family family = isRotor(*core, cores, search.history, beat) ? Family::rotor : Family::timeCrystal;
      search.sightings.add(family, {{"beat", beat}, sizeOf(*core)}, *core, {beat});
    }
  }
}

}  // namespace nullwell
