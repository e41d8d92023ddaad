#include "matter/mergers.hpp"

#include <algorithm>
#include <tuple>

#include "matter/pair.hpp"

namespace nullwell {

namespace {

// A total order. Equal masses go by the lowest bits of their place, which favour no part of the sky.
bool heavier(const Merger& a, const Merger& b) {
  const auto key = [](const Merger& merger) {
    return std::tuple(merger.mass, std::rotr(merger.at.x, 12), merger.at.y);
  };
  return key(a) > key(b);
}

void joinRecords(BodyRecord& kept, const BodyRecord& lost) {
  kept.spin += lost.spin;

  kept.remnants += lost.remnants;
  kept.lockedMetals += lost.lockedMetals;
  kept.lots += lost.lots;
  for (size_t i = 0; i < kept.brightLots.size(); ++i) kept.brightLots[i] += lost.brightLots[i];
  ++kept.mergers;
}

[[gnu::noinline]] void merge(Bodies& bodies, Body& first, Body& second) {
  if (second.mass > first.mass) std::swap(first, second);
  BodyRecord& record = bodies.record(first.id);
  joinRecords(record, bodies.record(second.id));
  record.spin += static_cast<float>(join(bodies.torus(), first, first.mass, second, second.mass));
  first.mass += second.mass;
  bodies.pending(first.id) += bodies.pending(second.id);
  first.metals += second.metals;
  recountGas(first, record);
  bodies.remove(second);
  bodies.noteMerged(second.id, first);
}

}  // namespace

void MergerLog::clear() {
  count_ = 0;
  heap_.clear();
}

void MergerLog::keep(Merger merger) {
  if (heap_.size() == shown) {
    if (!heavier(merger, heap_.front())) return;
    std::ranges::pop_heap(heap_, heavier);
    heap_.pop_back();
  }
  heap_.push_back(merger);
  std::ranges::push_heap(heap_, heavier);
}

void MergerLog::add(Merger merger) {
  ++count_;
  keep(merger);
}

void MergerLog::add(const MergerLog& other) {
  count_ += other.count_;
  for (const Merger& merger : other.heap_) keep(merger);
}

std::span<const Merger> MergerLog::heaviestFirst() {
  std::ranges::sort_heap(heap_, heavier);
  return heap_;
}

void mergeBodies(Bodies& bodies, std::span<const Cellmates> cellmates, double dilutedG, MergerLog& log) {
  const auto g = static_cast<float>(dilutedG);
  for (const auto [first, later] : cellmates) {
    if (!slowEnoughToMerge(*first, *later, first->mass + later->mass, g)) [[likely]]
      continue;
    merge(bodies, *first, *later);
    log.add(Merger{first->at, first->mass});
  }
}

}  // namespace nullwell
