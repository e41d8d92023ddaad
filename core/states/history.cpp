#include "states/history.hpp"

#include <xxhash.h>

namespace nullwell {

History::History(const Field& start) : frames_(windowFrames, Cells(start.side())), carriedAt_(start.side()) {
  record(start);
}

void History::record(const Field& field) {
  flip_ = field.flips();
  const Cells& cells = frames_[flip_ % windowFrames] = field.cells();
  uint64_t hash = 0;
  for (const Plane* plane : {&cells.occupied, &cells.lit}) {
    hash = XXH64(plane->words().data(), plane->words().size_bytes(), hash);
  }
  hashes_[flip_ % hashes_.size()] = hash;
}

void History::archive(Archive& archive) {
  archive.value(flip_);
  archive.value(hashes_);
  archive.array(carriedAt_);
  // Older frames leave the window before any scan sees them again.
  const int nextScan = std::max((flip_ / scanInterval + 1) * scanInterval, windowFrames);
  for (int flip = nextScan - windowFrames + 1; flip <= flip_; ++flip) {
    frames_[flip % windowFrames].archive(archive);
  }
}

}  // namespace nullwell
