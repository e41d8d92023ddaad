// A stable counting sort by cloud. Bodies drift less than a cell or two a step, so each band finds its
// arrivals in its own rows and those just beside, and no two threads write to one place.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "matter/bodies.hpp"
#include "support/warm.hpp"

namespace nullwell {

void Bodies::drift(int chunk, float flips) {
  const auto [first, end] = chunkRange(chunk);
  const Floats units(flips * static_cast<float>(torus_.unitsPerCell));
  const int shift = torus_.cellShift;
  const Words side(torus_.side), one = held(1U);
  uint32_t* destination = &destinations_[first];
  Floats fastest(0);
  for (Body *four = &bodies_[first], *const last = bodies_.data() + end; four < last; four += lanes) {
    Movers movers = Movers::of(four);
    movers.drift(units);
    movers.storeTo(four);
    fastest = xsimd::max(fastest, xsimd::abs(movers.v));
    const Words row = movers.y >> shift, odd = row & one;
    // A body that has gone gets a cell that is in no band.
    const auto nowhere = xsimd::bitwise_cast<uint32_t>(xsimd::bitwise_cast(massesOf(four) == Floats(0)));
    (((row - odd) * side + ((movers.x >> shift) << 1) + odd) | nowhere).store_unaligned(destination);
    destination += lanes;
  }
  chunkSpeeds_[chunk] = std::ranges::max(toArray(fastest));
}

// Calls visit(index, cell within the band) for each unsorted body bound for a band, in their old order.
template <class Visit>
void Bodies::forEachArrival(int band, int reach, const Visit& visit) const {
  const int across = torus_.side / 2, rows = cloudsPerBand_ / across;
  const uint32_t cells = cloudsPerBand_ * cloudCells, firstCell = band * cells;
  const uint32_t* const destinations = destinations_.data();
  for (int i = 0; i < std::min(rows + 2 * reach, across); ++i) {
    const int row = (band * rows - reach + i) & (across - 1);
    for (uint32_t index = oldRowStarts_[row], end = oldRowStarts_[row + 1]; index < end; ++index) {
      const uint32_t cell = destinations[index] - firstCell;
      if (cell < cells) visit(index, cell);
    }
  }
}

void Bodies::countArrivals(int band, int reach) {
  const auto counts = std::span(ends_).subspan(band * cloudsPerBand_, cloudsPerBand_);
  std::ranges::fill(counts, 0);
  forEachArrival(band, reach, [=](uint32_t, uint32_t cell) { ++counts[cell / cloudCells]; });
  bandTotals_[band] = std::reduce(counts.begin(), counts.end());
}

std::span<const Cellmates> Bodies::placeArrivals(int band, int reach, Seating& seating) {
  const auto next = std::span(ends_).subspan(band * cloudsPerBand_, cloudsPerBand_);
  std::exclusive_scan(next.begin(), next.end(), next.begin(), bandStarts_[band]);
  seating.firstInCell.resize(cloudsPerBand_ * cloudCells);
  std::ranges::fill(seating.firstInCell, ~0U);
  if (seating.cellmates.size() < bandTotals_[band]) seating.cellmates.resize(bandTotals_[band]);

  warmPart(tickets_, band + driftedRows / bandRows, bands());
  const Body* const from = unsorted_.data();
  Body* const to = bodies_.data();
  Ticket* const tickets = tickets_.data();
  uint32_t* const firstInCell = seating.firstInCell.data();
  Cellmates* listed = seating.cellmates.data();
  forEachArrival(band, reach, [&](uint32_t index, uint32_t cell) {
    const uint32_t place = next[cell / cloudCells]++;
    to[place] = from[index];
    tickets[from[index].id].whereabouts = place;
    // Without a branch, since which bodies share a cell is as good as random.
    const uint32_t first = firstInCell[cell] = std::min(firstInCell[cell], place);
    *listed = {to + first, to + place};
    listed += static_cast<int>(first != place);
  });
  return {seating.cellmates.data(), listed};
}

void Bodies::driftAndSort(double flips, Crew& crew, const Settle& settle) {
  const int across = torus_.side / 2;
  crew.forEach(chunks(), [&](int chunk, int) { drift(chunk, static_cast<float>(flips)); });

  // Before the first sort, all bodies count as lying in the last row, and as able to reach any other.
  const int reach = sorted_ ? static_cast<int>(fastest() * flips * 0.501) + 1 : across;
  for (int row = 0; row < across; ++row) oldRowStarts_[row] = startOf(row * across);
  oldRowStarts_[across] = sorted_ ? ends_.back() : bodies_.size();
  sorted_ = true;
  crew.forEach(bands(), [&](int band, int) { countArrivals(band, reach); });

  std::exclusive_scan(bandTotals_.begin(), bandTotals_.end(), bandStarts_.begin(), 0U);
  const auto count = static_cast<int>(bandStarts_.back() + bandTotals_.back());
  std::swap(bodies_, unsorted_);
  bodies_.resize(wholeBatches(count));
  std::fill(bodies_.begin() + count, bodies_.end(), Body{});
  seatings_.resize(crew.size());
  crew.forEach(bands(), [&](int band, int member) {
    settle(band, member, placeArrivals(band, reach, seatings_[member]));
  });
}

}  // namespace nullwell
