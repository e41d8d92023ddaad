#include "wells/wells.hpp"

#include <algorithm>

#include <utility>

#include "matter/pair.hpp"

#include "wells/spin.hpp"

namespace nullwell {

Wells::Wells(int side) : torus_(side), map_(side), bands_(std::max(1, side / Bodies::bandRows)) {}

const Well* Wells::heirOf(uint32_t id) const {
  if (id >= heirs_.size()) return nullptr;
  while (heirs_[id] != id) id = heirs_[id];
  return &*std::ranges::lower_bound(wells_, id, {}, &Well::id);
}

const Well* Wells::nearest(Point at) const {
  const auto index = map_.nearest(at);
  return index ? &wells_[*index] : nullptr;
}

void Wells::chart(int index) {
  const Point at = wells_[index].at;
  map_.add(at, index);
  bands_[(at.y >> torus_.cellShift) / Bodies::bandRows].push_back(index);
}

void Wells::rechart() {
  map_.clear();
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
    return std::pair(Movers::of(well), Floats(static_cast<float>(well.mass), 0.0F, 0.0F, 0.0F));
  });
}

void Wells::kick(const Kicks& kicks, float drag) {
  kicks.read(
      static_cast<int>(wells_.size()), [&](int i) { return Movers::of(wells_[i]); },
      [&](int i, Floats x, Floats y) {
        wells_[i].velocity = wells_[i].velocity * drag + glm::vec2(x.first(), y.first());
      });
}

// By the bodies' test: each later well in a cell against the cell's first.
void Wells::mergeThoseThatMeet(double dilutedG) {
  for (Well& second : wells_) {
    Well* earliest = &second;
    map_.forEachInCell(second.at, [&](uint32_t index) {
      if (wells_[index].mass > 0) earliest = std::min(earliest, &wells_[index]);
    });
    Well& first = *earliest;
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
