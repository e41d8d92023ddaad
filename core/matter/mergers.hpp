#pragma once

// Mergers, and spin born of orbit (Binary Pulse Theory, Part 3.12).

#include <span>
#include <vector>

#include "matter/bodies.hpp"

namespace nullwell {

struct Merger {
  Point at;
  float mass;
};

// Counts mergers, and keeps the heaviest for the scene.
class MergerLog {
 public:
  static constexpr size_t shown = 64;

  void clear();
  void add(Merger merger);
  void add(const MergerLog& other);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] std::span<const Merger> heaviestFirst();

 private:
  void keep(Merger merger);

  int count_ = 0;
  std::vector<Merger> heap_;  // the lightest on top
};

// Each later body in a cell merges with the cell's first if slow enough, and otherwise passes through.
void mergeBodies(Bodies& bodies, std::span<const Cellmates> cellmates, double dilutedG, MergerLog& log);

}  // namespace nullwell
