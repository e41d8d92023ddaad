// A stable counting sort by cloud. Bodies drift less than a cell or two a step, so each band finds its
// arrivals in its own rows and those just beside, and no two threads write to one place.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "matter/bodies.hpp"

namespace nullwell {

void Bodies::drift(int chunk, float flips) {
  const auto [first, end] = chunkRange(chunk);
  const Floats units(flips * static_cast<float>(torus_.unitsPerCell));
  const int shift = torus_.cellShift + cloudLevel;
  const Words across(torus_.side / 2);
  uint32_t* destination = &destinations_[first];
  Floats fastest(0);
  for (Body *four = &bodies_[first], *const last = bodies_.data() + end; four < last; four += lanes) {
    Movers movers = Movers::of(four);
    movers.drift(units);
    movers.storeTo(four);
    fastest = xsimd::max(fastest, xsimd::abs(movers.v));
    // A body that has gone gets a cloud that is in no band.
    const auto nowhere = xsimd::bitwise_cast<uint32_t>(xsimd::bitwise_cast(massesOf(four) == Floats(0)));
    (((movers.y >> shift) * across + (movers.x >> shift)) | nowhere).store_unaligned(destination);
    destination += lanes;
  }
  chunkSpeeds_[chunk] = std::ranges::max(toArray(fastest));
}

// Calls visit(index, cloud within the band) for each unsorted body bound for a band, in their old order.
template <class Visit>
void Bodies::forEachArrival(int band, int reach, const Visit& visit) const {
  const int across = torus_.side / 2, rows = cloudsPerBand_ / across;
  const uint32_t firstCloud = band * cloudsPerBand_, clouds = cloudsPerBand_;
  const uint32_t* const destinations = destinations_.data();
  for (int i = 0; i < std::min(rows + 2 * reach, across); ++i) {
    const int row = (band * rows - reach + i) & (across - 1);
    for (uint32_t index = oldRowStarts_[row], end = oldRowStarts_[row + 1]; index < end; ++index) {
      const uint32_t cloud = destinations[index] - firstCloud;
      if (cloud < clouds) visit(index, cloud);
    }
  }
}

void Bodies::countArrivals(int band, int reach) {
  const auto counts = std::span(ends_).subspan(band * cloudsPerBand_, cloudsPerBand_);
  std::ranges::fill(counts, 0);
  forEachArrival(band, reach, [=](uint32_t, uint32_t cloud) { ++counts[cloud]; });
  bandTotals_[band] = std::reduce(counts.begin(), counts.end());
}

void Bodies::placeArrivals(int band, int reach) {
  const auto next = std::span(ends_).subspan(band * cloudsPerBand_, cloudsPerBand_);
  std::exclusive_scan(next.begin(), next.end(), next.begin(), bandStarts_[band]);
  forEachArrival(band, reach,
                 [next, from = unsorted_.data(), to = bodies_.data(), where = whereabouts_.data()](
                     uint32_t index, uint32_t cloud) {
                   const uint32_t place = next[cloud]++;
                   to[place] = from[index];
                   where[from[index].id] = place;
                 });
}

void Bodies::driftAndSort(double flips, Crew& crew, const Crew::Work& settle) {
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
  crew.forEach(bands(), [&](int band, int member) {
    placeArrivals(band, reach);
    settle(band, member);
  });
}

}  // namespace nullwell
