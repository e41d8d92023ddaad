// Revivals: the whole field comes back, twice, on a period too long for the window.

#include "states/search.hpp"

namespace nullwell {

void findRevival(Search& search) {
  const History& history = search.history;
  const int side = history.side();
  for (int row = 0; row < side; ++row) {
    if (history.carried(row, 2 * longestRevival)) return;
  }
  if (history.hash(0) == history.hash(2)) return;
  const auto returns = [&](int period) {
    return history.hash(period) == history.hash(0) && history.hash(2 * period) == history.hash(0);
  };
  for (int period = longestPeriod + 1; period <= std::min(longestRevival, history.flip() / 2); ++period) {
    if (!returns(period)) continue;
    int least = 1;
    while (period % least != 0 || !returns(least)) ++least;
    if (least < period) continue;
    search.sightings.add(Family::revival, {{"period", period}}, {0, 0, side, side}, side * side, {period});
    return;
  }
}

}  // namespace nullwell
