#include "field/field.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "field/pulse.hpp"

namespace nullwell {

Field::Field(Cells cells, Rule rule, int flips)
    : cells_(std::move(cells)), spare_(cells_.side()), rule_(rule), flips_(flips) {}

void Field::flip() {
  pulse(cells_, rule_, spare_);
  std::swap(cells_, spare_);
  ++flips_;
}

void Field::carryRow(int row, int cells) {
  cells_.occupied.rotateRow(row, cells);
  cells_.lit.rotateRow(row, cells);
}

int Field::clearDisc(double row, double col, double radius) {
  const auto firstFrom = [](double place) { return static_cast<int>(std::ceil(place - 0.5)); };
  int cleared = 0;
  for (int r = firstFrom(row - radius); r + 0.5 <= row + radius; ++r) {
    const double down = r + 0.5 - row;
    const double reach = std::sqrt(std::max(radius * radius - down * down, 0.0));
    const int left = firstFrom(col - reach),
              count = static_cast<int>(std::floor(col + reach - 0.5)) + 1 - left;
    for (int done = 0; done < count; done += 8) {
      const uint32_t inDisc = (1U << std::min(count - done, 8)) - 1;
      for (uint32_t run = cells_.occupied.run(r, left + done) & inDisc; run != 0; run &= run - 1, ++cleared)
        cells_.set(r, left + done + std::countr_zero(run), Cell::null);
    }
  }
  return cleared;
}

void Field::writePlanes(std::span<uint32_t> occupied, std::span<uint32_t> tone) const {
  const int perRow = std::max(side() / 32, 1), stride = cells_.occupied.rowWords();
  const uint32_t inRow = side() < 32 ? (1U << side()) - 1 : ~0U, parity = flips_ % 2 ? ~0U : 0;
  const auto all = cells_.occupied.words(), lit = cells_.lit.words();
  for (int row = 0; row < side(); ++row) {
    for (int half = 0; half < perRow; ++half) {
      const int word = row * stride + half / 2, shift = 32 * (half % 2);
      const uint32_t cells = all[word] >> shift & inRow;
      occupied[row * perRow + half] = cells;
      tone[row * perRow + half] = (lit[word] >> shift ^ parity) & cells;
    }
  }
}

void Field::archive(Archive& archive) {
  archive.value(flips_);
  cells_.archive(archive);
}

}  // namespace nullwell
