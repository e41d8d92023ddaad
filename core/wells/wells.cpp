#include "wells/wells.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "matter/pair.hpp"
#include "support/maths.hpp"
#include "wells/spin.hpp"

namespace nullwell {

Wells::Wells(int side)
    : torus_(side),
      tiles_(maths::squared(std::max(1, side >> tileLevel))),
      bands_(std::max(1, side / Bodies::bandRows)) {}

const Well* Wells::heirOf(uint32_t id) const {
  if (id >= heirs_.size()) return nullptr;
  while (heirs_[id] != id) id = heirs_[id];
  return &*std::ranges::lower_bound(wells_, id, {}, &Well::id);
}

bool Wells::areNear(Point a, Point b) const {
  const int shift = torus_.cellShift + blockLevel;
  const auto blocksPast = [&](uint32_t from, uint32_t to) {
    return ((to >> shift) - (from >> shift) + nearBlocks) & ~0U >> shift;
  };
  return std::max(blocksPast(a.x, b.x), blocksPast(a.y, b.y)) <= 2 * nearBlocks;
}

const Well* Wells::nearest(Point at) const {
  int nearest = -1;
  int64_t least = std::numeric_limits<int64_t>::max();
  for (const Mark& mark : tiles_[torus_.square(at, tileLevel)]) {
    const auto gap = [](uint32_t a, uint32_t b) { return int64_t{static_cast<int32_t>(a - b) / 2}; };
    const int64_t distance = maths::squared(gap(mark.at.x, at.x)) + maths::squared(gap(mark.at.y, at.y));
    const bool better = static_cast<int>(distance < least) & static_cast<int>(areNear(mark.at, at));
    nearest = better ? mark.index : nearest;
    least = better ? distance : least;
  }
  return nearest < 0 ? nullptr : &wells_[nearest];
}

void Wells::chart(int index) {
  const Point at = wells_[index].at;
  const int across = std::max(1, torus_.side >> tileLevel), blocksPerTile = tileLevel - blockLevel;
  const glm::ivec2 block = glm::ivec2(torus_.cells(at)) >> blockLevel;
  const glm::ivec2 first = (block - nearBlocks) >> blocksPerTile;
  const glm::ivec2 last = glm::min((block + nearBlocks) >> blocksPerTile, first + across - 1);
  for (int row = first.y; row <= last.y; ++row) {
    for (int col = first.x; col <= last.x; ++col) {
      tiles_[(row & (across - 1)) * across + (col & (across - 1))].push_back({at, index});
    }
  }
  bands_[(block.y << blockLevel) / Bodies::bandRows].push_back(index);
}

void Wells::rechart() {
  for (auto& tile : tiles_) tile.clear();
  for (auto& band : bands_) band.clear();
  for (int index = 0; index < std::ssize(wells_); ++index) chart(index);
}

const Well& Wells::add(Well well) {
  well.id = heirs_.size();
  heirs_.push_back(well.id);
  ++births_[static_cast<int>(well.cause)];
  wells_.push_back(well);
  chart(static_cast<int>(wells_.size()) - 1);
  return wells_.back();
}

void Wells::weigh(Scales& scales) const {
  scales.add(static_cast<int>(wells_.size()), [&](int index) {
    const Well& well = wells_[index];
    return std::pair(Movers::of(well, well, well, well),
                     Floats(static_cast<float>(well.mass), 0.0F, 0.0F, 0.0F));
  });
}

void Wells::kick(const Kicker& kicker) {
  for (Well& well : wells_) {
    Movers movers = Movers::of(well, well, well, well);
    kicker(movers);
    well.velocity = {movers.u.first(), movers.v.first()};
  }
}

// By the bodies' test: each later well in a cell against the cell's first.
void Wells::mergeThoseThatMeet(double dilutedG) {
  for (Well& second : wells_) {
    const int cell = torus_.square(second.at, cellLevel);
    const auto& marks = tiles_[torus_.square(second.at, tileLevel)];
    Well& first = wells_[std::ranges::find_if(marks, [&](const Mark& mark) {
                           return torus_.square(mark.at, cellLevel) == cell && wells_[mark.index].mass > 0;
                         })->index];
    if (&first == &second || !slowEnoughToMerge(first, second, first.mass + second.mass, dilutedG)) continue;

    Well& kept = second.mass > first.mass ? second : first;
    Well& lost = &kept == &first ? second : first;
    const double orbit = join(torus_, kept, kept.mass, lost, lost.mass);
    kept.spin = spinAfterMerger(kept.mass, kept.spin, lost.mass, lost.spin, orbit < 0 ? -1 : 1);
    kept.mass += std::exchange(lost.mass, 0);
    kept.metals += lost.metals;
    kept.shine += lost.shine;
    kept.falls += lost.falls;
    kept.returnedData += lost.returnedData;
    heirs_[lost.id] = kept.id;
    merged_.push_back(kept);
  }
}

std::span<const Well> Wells::driftAndMerge(const Step& step) {
  for (Well& well : wells_) well.at = torus_.moved(well.at, Vector(well.velocity) * step.length);
  rechart();
  merged_.clear();
  mergeThoseThatMeet(step.dilutedG);
  if (!merged_.empty()) {
    std::erase_if(wells_, [](const Well& well) { return well.mass == 0; });
    rechart();
  }
  return merged_;
}

void Wells::forEachApart(double reach, Crew& crew, const std::function<void(Well&)>& work) {
  // Bands of one parity have a band between them, and a search overshoots its reach by up to a cloud.
  if (reach + 2 > Bodies::bandRows / 2.0 || bands_.size() == 1 || wells_.empty()) {
    for (Well& well : wells_) work(well);
    return;
  }
  for (int parity = 0; parity < 2; ++parity) {
    crew.forEach(static_cast<int>(bands_.size()) / 2, [&](int pair, int) {
      for (const int index : bands_[2 * pair + parity]) work(wells_[index]);
    });
  }
}

void Wells::archive(Archive& archive) {
  archive.array(wells_);
  archive.array(heirs_);
  archive.value(births_);
  rechart();
}

}  // namespace nullwell
