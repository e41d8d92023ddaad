#include "field/pulse.hpp"

#include <array>

#include "field/lanes.hpp"

// Bit-sliced: a count is a few vectors, one for each binary digit, and sums are adder circuits.

namespace nullwell {
namespace {

// Strips of this many rows keep the cache lines that neighbouring strips share in the nearest cache.
constexpr int bandRows = 64;

struct SmallCount {
  Lanes ones, twos;
};
using Count = std::array<Lanes, 4>;

SmallCount add(Lanes a, Lanes b) { return {a ^ b, a & b}; }
SmallCount add(SmallCount pair, Lanes c) { return {pair.ones ^ c, pair.twos | (pair.ones & c)}; }
SmallCount add(Lanes a, Lanes b, Lanes c) { return add(add(a, b), c); }
Lanes choose(Lanes where, Lanes then, Lanes otherwise) { return (where & then) | (~where & otherwise); }

// What one row of a plane gives to the counts of its own cells, and of the rows next to it.
struct RowSums {
  SmallCount beside, three;
};

struct Neighbours {
  SmallCount above, beside, below;

  [[nodiscard]] SmallCount ones() const { return add(above.ones, beside.ones, below.ones); }

  [[nodiscard]] Count count() const {
    const SmallCount low = ones(), high = add(above.twos, beside.twos, below.twos);
    const SmallCount twos = add(low.twos, high.ones), fours = add(twos.twos, high.twos);
    return {low.ones, twos.ones, fours.ones, fours.twos};
  }
};

struct Vote {
  Lanes litWins, tied;
};

Vote vote(const Count& lit, const Count& all) {
  Lanes more = lit[3], level = ~lit[3];
  for (int digit = 2; digit >= 0; --digit) {
    more |= level & lit[digit] & ~all[digit + 1];
    level &= ~(lit[digit] ^ all[digit + 1]);
  }
  return {more, level & ~all[0]};
}

struct Outcome {
  Lanes occupied, litMajority;
};

// Every newborn of Life has three neighbours, so there are no ties, and no full count is needed.
struct LifeCircuit {
  Outcome operator()(int /*index*/, Lanes alive, const Neighbours& all, const Neighbours& lit) const {
    const SmallCount low = all.ones();
    const Lanes oneTwo = ((all.above.twos | all.below.twos) ^ (all.beside.twos | low.twos)) &
                         ~((all.above.twos & all.below.twos) | (all.beside.twos & low.twos));
    return {oneTwo & (low.ones | alive), lit.above.twos | lit.beside.twos | lit.below.twos | lit.ones().twos};
  }
};

class AnyRuleCircuit {
 public:
  AnyRuleCircuit(const Cells& now, Rule rule) : now_(now), grid_(now.occupied) {
    for (int count = 0; count <= 8; ++count) {
      born_[count] = rule.birth >> count & 1 ? allCells() : noCells();
      unlike_[count] = (rule.birth ^ rule.survival) >> count & 1 ? allCells() : noCells();
    }
  }

  Outcome operator()(int index, Lanes alive, const Neighbours& all, const Neighbours& lit) const {
    const Count count = all.count();
    const auto at = [&](int n) { return born_[n] ^ (alive & unlike_[n]); };
    const auto twoFrom = [&](int n) { return choose(count[0], at(n + 1), at(n)); };
    const auto fourFrom = [&](int n) { return choose(count[1], twoFrom(n + 2), twoFrom(n)); };
    const Lanes occupied = choose(count[3], at(8), choose(count[2], fourFrom(4), fourFrom(0)));
    const Lanes newborn = occupied & ~alive;
    if (!any(newborn)) return {occupied, noCells()};
    Vote result = vote(lit.count(), count);
    if (any(newborn & result.tied)) {
      result.litWins |=
          result.tied & vote(orthogonal(now_.lit, index), orthogonal(now_.occupied, index)).litWins;
    }
    return {occupied, result.litWins};
  }

 private:
  [[nodiscard]] Count orthogonal(const Plane& plane, int index) const {
    const auto at = [&](int rows, int cols) { return grid_.offset(plane.words().data(), index, rows, cols); };
    const SmallCount three = add(at(-1, 0), at(1, 0), at(0, -1));
    const SmallCount ones = add(three.ones, at(0, 1)), twos = add(ones.twos, three.twos);
    return {ones.ones, twos.ones, twos.twos, noCells()};
  }

  const Cells& now_;
  VectorGrid grid_;
  std::array<Lanes, 9> born_, unlike_;  // unlike: survival differs from birth at this count
};

// Walks down strips one vector wide, so that each row is summed once and serves three.
template <class Circuit>
void sweep(const Cells& now, const Circuit& circuit, Cells& next) {
  const VectorGrid grid(now.occupied);
  const uint64_t *occupied = now.occupied.words().data(), *lit = now.lit.words().data();
  uint64_t *nextOccupied = next.occupied.words().data(), *nextLit = next.lit.words().data();
  const int band = std::min(bandRows * grid.perRow, grid.count);
  for (int top = 0; top < grid.count; top += band) {
    for (int first = top; first < top + grid.perRow; ++first) {
      const int west = grid.along(first, -1) - first, east = grid.along(first, 1) - first;
      const auto sums = [&](const uint64_t* words, int index) {
        const Lanes own = load(words, index);
        const SmallCount beside =
            add(westOf(own, load(words, index + west), 1), eastOf(own, load(words, index + east), 1));
        return RowSums{beside, add(beside, own)};
      };
      SmallCount allAbove = sums(occupied, grid.down(first, -1)).three;
      SmallCount litAbove = sums(lit, grid.down(first, -1)).three;
      RowSums allHere = sums(occupied, first), litHere = sums(lit, first);
      for (int index = first; index < top + band; index += grid.perRow) {
        const RowSums allBelow = sums(occupied, grid.down(index, 1)),
                      litBelow = sums(lit, grid.down(index, 1));
        const Lanes alive = load(occupied, index);
        const Outcome outcome = circuit(index, alive, {allAbove, allHere.beside, allBelow.three},
                                        {litAbove, litHere.beside, litBelow.three});
        const Lanes turnsDark = load(lit, index) | (outcome.litMajority & ~alive);
        store(nextOccupied, index, outcome.occupied);
        store(nextLit, index, outcome.occupied & ~turnsDark);
        allAbove = allHere.three;
        litAbove = litHere.three;
        allHere = allBelow;
        litHere = litBelow;
      }
    }
  }
}

}  // namespace

void pulse(const Cells& now, Rule rule, Cells& next) {
  if (rule == lifeRule) {
    sweep(now, LifeCircuit(), next);
  } else {
    sweep(now, AnyRuleCircuit(now, rule), next);
  }
}

}  // namespace nullwell
