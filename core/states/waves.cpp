// Waves: large regions whose occupancy slides one way, and not equally well the other.

#include "states/masks.hpp"
#include "states/search.hpp"

namespace nullwell {
namespace {

struct Step {
  int rows, cols;
};
constexpr std::array<Step, waveAxes> axes{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

struct Pace {
  int cells, flips;
};
constexpr int slowestPace = 4;  // flips
constexpr auto paces = std::to_array<Pace>({{1, 1}, {1, 2}, {1, 3}, {1, slowestPace}, {2, slowestPace}});

using Frames = std::array<const uint64_t*, waveFlips + slowestPace>;

// Those of `cells` that, in each of the last 12 frames, were as the cell a step behind was `flips` before.
Lanes following(Lanes cells, const Frames& frames, VectorGrid grid, int index, Step step, int flips) {
  constexpr int betweenChecks = 4;
  for (int first = 0; first < waveFlips && any(cells); first += betweenChecks) {
    for (int back = first; back < first + betweenChecks; ++back) {
      cells &=
          ~(load(frames[back], index) ^ grid.offset(frames[back + flips], index, -step.rows, -step.cols));
    }
  }
  return cells;
}

void reportWaves(Search& search, const Plane& mask, Step step, Pace pace) {
  search.flood.start(mask, largeCells);
  while (const Component* wave = search.flood.next()) {
    wave->addTo(search.waveCells);
    search.sightings.add(Family::wave,
                         {{"flipsPerCell", pace.flips / pace.cells},
                          {"diagonal", step.rows != 0 && step.cols != 0},
                          {"octave", wave->octave()}},
                         *wave, {pace.flips, 1.0 * step.rows / pace.flips, 1.0 * step.cols / pace.flips});
  }
}

}  // namespace

void findWaves(Search& search, int axis) {
  Frames frames;
  for (int back = 0; back < std::ssize(frames); ++back)
    frames[back] = search.history.frame(back).occupied.words().data();
  const uint64_t* changing = search.rhythms.changing.words().data();
  Plane &onward = search.scratch[0], &backward = search.scratch[1];
  const VectorGrid grid(onward);
  for (const Pace pace : paces) {
    const Step step{axes[axis].rows * pace.cells, axes[axis].cols * pace.cells},
        reverse{-step.rows, -step.cols};
    onward.clear();
    backward.clear();
    Lanes anyOneWay = noCells();
    for (int index = 0; index < grid.count; ++index) {
      const Lanes cells = load(changing, index);
      if (!any(cells)) continue;
      const Lanes with = following(cells, frames, grid, index, step, pace.flips);
      const Lanes against = following(cells, frames, grid, index, reverse, pace.flips);
      store(onward, index, with & ~against);
      store(backward, index, against & ~with);
      anyOneWay |= with ^ against;
    }
    if (!any(anyOneWay)) continue;
    reportWaves(search, onward, step, pace);
    reportWaves(search, backward, reverse, pace);
  }
}

}  // namespace nullwell
