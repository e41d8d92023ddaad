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
  kept.pending += lost.pending;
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

void mergeBodies(Bodies& bodies, int band, double dilutedG, MergerLog& log) {
  const std::span<Body> inBand = bodies.inBand(band);
  if (inBand.empty()) return;
  const int shift = bodies.torus().cellShift;
  const auto g = static_cast<float>(dilutedG);
  // A cloud's bodies lie together, so four slots serve all cells: one left by another cloud does not match.
  std::array<Body*, cloudCells> firstInCell{};
  firstInCell.fill(inBand.data());
  for (Body& body : inBand.subspan(1)) {
    Body*& slot = firstInCell[(body.at.y >> shift & 1) * 2 + (body.at.x >> shift & 1)];
    Body& first = *slot;
    const bool shared = ((first.at.x ^ body.at.x) | (first.at.y ^ body.at.y)) >> shift == 0;
    slot = shared ? &first : &body;
    // One branch, seldom taken, where two would be as good as random.
    if (static_cast<int>(shared) &
        static_cast<int>(slowEnoughToMerge(first, body, first.mass + body.mass, g))) [[unlikely]] {
      merge(bodies, first, body);
      log.add(Merger{first.at, first.mass});
    }
  }
}

}  // namespace nullwell
