#include "states/flood.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <optional>
#include <tuple>

#include "core/field/drawing.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// Cells, whether it wraps, and else its box's rows and columns.
using Summary = std::tuple<int, bool, int, int>;
using Place = std::pair<int, int>;

// A plain search from cell to cell, which notes on which lap of the torus it reached each.
std::vector<Summary> walk(const Plane& mask, int fewest) {
  const int side = mask.side();
  std::vector<std::optional<Place>> reachedAs(side * side);
  std::vector<Summary> all;
  for (int first = 0; first < side * side; ++first) {
    if (reachedAs[first] || !mask.at(first / side, first % side)) continue;
    std::vector<Place> cells{reachedAs[first].emplace(first / side, first % side)};
    bool wraps = false;
    for (size_t index = 0; index < cells.size(); ++index) {
      for (int step = 0; step < 9; ++step) {
        const Place next(cells[index].first + step / 3 - 1, cells[index].second + step % 3 - 1);
        if (!mask.at(next.first, next.second)) continue;
        auto& reached = reachedAs[mask.wrap(next.first) * side + mask.wrap(next.second)];
        if (!reached) cells.push_back(reached.emplace(next));
        wraps |= reached != next;
      }
    }
    const auto extent = [&](auto axis) {
      const auto [least, most] = std::ranges::minmax(cells, {}, axis);
      return wraps ? 0 : most.*axis - least.*axis + 1;
    };
    if (std::ssize(cells) >= fewest)
      all.emplace_back(cells.size(), wraps, extent(&Place::first), extent(&Place::second));
  }
  std::ranges::sort(all);
  return all;
}

}  // namespace

TEST_CASE("flooding by tiles finds the components that a walk from cell to cell finds") {
  const int side = GENERATE(8, 16, 64, 256), fewest = GENERATE(1, 13);
  Flood flood(side);
  for (int trial = 0; trial < 2048 / side; ++trial) {
    // Round 41%, where components begin to span the torus.
    const Plane mask = soup(side, trial, 20 + trial * 7 % 40).occupied;
    std::vector<Summary> all;
    Plane covered(side);
    flood.start(mask, fewest);
    while (const Component* part = flood.next()) {
      const Box box = part->wraps ? Box{} : part->box();
      all.emplace_back(part->cells, part->wraps, box.rows, box.cols);
      part->addTo(covered);
    }
    std::ranges::sort(all);
    REQUIRE(all == walk(mask, fewest));
    if (fewest == 1) REQUIRE(covered == mask);
  }
}
