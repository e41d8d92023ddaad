#include "states/rhythms.hpp"

#include "field/lanes.hpp"

namespace nullwell {
namespace {

// A band's part of all the frames, 200 KB, stays in cache from the first pass to the second.
constexpr int bandVectors = 128;
constexpr int settlingFrames = windowFrames / 2, longestSettlingPeriod = settlingFrames / 3;

// Newest first.
struct Window {
  std::array<const uint64_t*, windowFrames> occupied, lit;
};

// One vector of cells through the window.
struct Timeline {
  std::array<Lanes, windowFrames> occupied, lit;

  // Those of `cells` that repeat with this period over the last `frames`.
  [[nodiscard]] Lanes repeating(Lanes cells, int period, int frames, Lanes phased) const {
    for (int back = 0; back + period < frames; ++back) {
      if (back % 4 == 0 && !any(cells)) break;
      cells &= ~((occupied[back] ^ occupied[back + period]) | (phased & (lit[back] ^ lit[back + period])));
    }
    return cells;
  }

  // Those of `cells` with no period up to `longest`. Each short period has a multiple in the upper half
  // of the range, so only that half is tried.
  [[nodiscard]] Lanes without(Lanes cells, int longest, int frames) const {
    for (int period = longest; 2 * period > longest; --period) {
      cells &= ~repeating(cells, period, frames, allCells());
    }
    return cells;
  }
};

// What one pass over the frames tells. For most cells that is all there is to know.
struct Summary {
  Lanes ever = noCells(), always = allCells();
  Lanes offPulse = noCells();  // unlike two flips before, at some time
  Lanes stirred = noCells(), changing = noCells();
};

void summarise(const Window& window, int first, std::span<Summary> band) {
  const int size = static_cast<int>(band.size());
  for (int back = 0; back < windowFrames; ++back) {
    const int before = back + 2 < windowFrames ? back + 2 : back;
    const uint64_t *occupied = window.occupied[back], *occupiedBefore = window.occupied[before];
    const uint64_t *lit = window.lit[back], *litBefore = window.lit[before];
    for (int index = first; index < first + size; ++index) {
      Summary& summary = band[index - first];
      const Lanes cells = load(occupied, index);
      summary.ever |= cells;
      summary.always &= cells;
      summary.offPulse |= (cells ^ load(occupiedBefore, index)) | (load(lit, index) ^ load(litBefore, index));
    }
    if (back + 1 == patternFrames) {
      for (Summary& summary : band) summary.stirred = summary.offPulse;
    }
    if (back == waveFlips) {
      for (Summary& summary : band) summary.changing = summary.ever & ~summary.always;
    }
  }
}

void classify(const Window& window, int index, const Summary& summary, bool carried, Rhythms& rhythms) {
  const Lanes fitful = summary.ever & ~summary.always;
  Lanes aperiodic = carried ? summary.offPulse | fitful : noCells(), restless = noCells();
  std::array<Lanes, 4> beat{noCells(), fitful & ~summary.offPulse, noCells(), noCells()};
  if (!carried && any(summary.offPulse)) {
    Timeline timeline;
    for (int back = 0; back < windowFrames; ++back) {
      timeline.occupied[back] = load(window.occupied[back], index);
      timeline.lit[back] = load(window.lit[back], index);
    }
    aperiodic = timeline.without(summary.offPulse, longestPeriod, windowFrames);
    restless = timeline.without(aperiodic, longestSettlingPeriod, settlingFrames);
    Lanes open = fitful & summary.offPulse & ~aperiodic;
    for (int period = 2; period < longestPeriod && any(open); ++period) {
      const Lanes settled = timeline.repeating(open, period, windowFrames, noCells());
      open &= ~settled;
      for (int digit = 0; digit < 4; ++digit) {
        if (period >> digit & 1) beat[digit] |= settled;
      }
    }
  }
  store(rhythms.steady, index, summary.always);
  store(rhythms.fitful, index, fitful);
  store(rhythms.aperiodic, index, aperiodic);
  store(rhythms.restless, index, restless);
  store(rhythms.stirred, index, summary.stirred);
  store(rhythms.changing, index, carried ? noCells() : summary.changing);
  for (int digit = 0; digit < 4; ++digit) store(rhythms.beat[digit], index, beat[digit]);
}

}  // namespace

Rhythms::Rhythms(int side)
    : steady(side),
      fitful(side),
      aperiodic(side),
      restless(side),
      stirred(side),
      changing(side),
      beat{steady, steady, steady, steady} {}

void Rhythms::measure(const History& history, Crew& crew) {
  Window window;
  for (int back = 0; back < windowFrames; ++back) {
    window.occupied[back] = history.frame(back).occupied.words().data();
    window.lit[back] = history.frame(back).lit.words().data();
  }
  const VectorGrid grid(steady);
  const int size = std::min(bandVectors, grid.count);
  crew.forEach(grid.count / size, [&](int band, int /*member*/) {
    std::array<Summary, bandVectors> summaries;
    summarise(window, band * size, std::span(summaries).first(size));
    for (int offset = 0; offset < size; ++offset) {
      const int index = band * size + offset;
      classify(window, index, summaries[offset], history.carried(index / grid.perRow), *this);
    }
  });
}

}  // namespace nullwell
