#include "wells/well_map.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>

namespace nullwell {

WellMap::WellMap(int side)
    : torus_(side),
      across_(std::max(1, side >> tileLevel)),
      blockStart_(~0U << (torus_.cellShift + blockLevel)),
      nearBefore_(torus_.units(nearBlocks << blockLevel)),
      nearSpan_(side >> blockLevel > 2 * nearBlocks ? torus_.units((2 * nearBlocks + 1) << blockLevel) - 1
                                                    : ~0U),
      tiles_(across_ * across_) {}

void WellMap::clear() {
  for (Tile& tile : tiles_) {
    tile.marks.clear();
    tile.count = 0;
  }
}

void WellMap::add(Point at, int index) {
  const glm::ivec2 block = glm::ivec2(torus_.cells(at)) >> blockLevel;
  const glm::ivec2 first = (block - nearBlocks) >> (tileLevel - blockLevel);
  const glm::ivec2 last = glm::min((block + nearBlocks) >> (tileLevel - blockLevel), first + across_ - 1);
  for (int row = first.y; row <= last.y; ++row) {
    for (int col = first.x; col <= last.x; ++col) {
      Tile& tile = tiles_[(row & (across_ - 1)) * across_ + (col & (across_ - 1))];
      const int lane = tile.count++ % lanes;
      if (lane == 0)
        tile.marks.push_back({toArray(Words(at.x)), toArray(Words(at.y)), toArray(Words(index))});
      Marks& marks = tile.marks.back();
      marks.x[lane] = at.x;
      marks.y[lane] = at.y;
      marks.index[lane] = index;
    }
  }
}

bool WellMap::areNear(Point a, Point b) const {
  return std::max(b.x - nearFrom(a.x), b.y - nearFrom(a.y)) <= nearSpan_;
}

std::optional<int> WellMap::nearest(Point at) const {
  constexpr float far = std::numeric_limits<float>::max();
  const Words x(at.x), y(at.y), left(nearFrom(at.x)), top(nearFrom(at.y)), span(nearSpan_);
  Floats least(far), indices(0);
  for (const Marks& marks : tiles_[torus_.square(at, tileLevel)].marks) {
    const auto xs = std::bit_cast<Words>(marks.x), ys = std::bit_cast<Words>(marks.y);
    const Floats dx = toFloats(xs - x), dy = toFloats(ys - y), squared = dx * dx + dy * dy;
    const auto better =
        xsimd::batch_bool_cast<float>(xsimd::max(xs - left, ys - top) <= span) && squared < least;
    least = xsimd::select(better, squared, least);
    indices = xsimd::select(better, toFloats(std::bit_cast<Words>(marks.index)), indices);
  }
  const auto leastOfLanes = [](Floats values) {
    values = xsimd::min(values, shuffled<2, 3, 0, 1>(values, values));
    return xsimd::min(values, shuffled<1, 0, 3, 2>(values, values));
  };
  const Floats nearest = leastOfLanes(least);
  if (nearest.first() == far) return std::nullopt;
  return static_cast<int>(leastOfLanes(xsimd::select(least == nearest, indices, Floats(far))).first());
}

}  // namespace nullwell
