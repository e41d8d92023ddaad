#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "gravity/clock.hpp"
#include "matter/bodies.hpp"
#include "wells/well.hpp"
#include "wells/well_map.hpp"

namespace nullwell {

// All wells, in order of birth, and a map of where they are.
class Wells {
 public:
  explicit Wells(int side);

  [[nodiscard]] std::span<Well> all() { return wells_; }
  [[nodiscard]] std::span<const Well> all() const { return wells_; }
  [[nodiscard]] uint32_t births(Well::Cause cause) const { return births_[static_cast<int>(cause)]; }

  // The well with this id, or the one that it merged into; null for an id never given.
  [[nodiscard]] const Well* heirOf(uint32_t id) const;
  [[nodiscard]] bool areNear(Point a, Point b) const { return map_.areNear(a, b); }
  // The nearest of the wells that are near, if any.
  [[nodiscard]] const Well* nearest(Point at) const;

  // Gives the well its id.
  const Well& add(Well well);

  void weigh(Scales& scales) const;
  void kick(const Kicks& kicks, float drag);

  // Moves the wells on and merges those that meet. Returns the merged.
  std::span<const Well> driftAndMerge(const Step& step);

  // Calls work(well) for each, in an order that is the same for any crew. Wells that are worked on at
  // once are so far apart that they share no body within `reach` cells.
  void forEachApart(double reach, Crew& crew, const std::function<void(Well&)>& work);

  void archive(Archive& archive);

 private:
  void mergeThoseThatMeet(double dilutedG);
  void chart(int index);
  void rechart();

  Torus torus_;
  std::vector<Well> wells_;
  std::vector<uint32_t> heirs_;  // by id; its own while it lasts
  std::array<uint32_t, 3> births_{};

  // Worked out from the above.
  WellMap map_;
  std::vector<std::vector<int>> bands_;
  std::vector<Well> merged_;
};

}  // namespace nullwell
