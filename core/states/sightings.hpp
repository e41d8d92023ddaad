#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "states/component.hpp"
#include "states/history.hpp"
#include "states/state_find.hpp"

namespace nullwell {

// A species is told by its traits, as in "beat=4,size=12".
struct Trait {
  Trait(std::string_view label, auto number) : name(label), value(static_cast<uint64_t>(number)) {}

  std::string_view name;
  uint64_t value;
};
using Species = std::initializer_list<Trait>;

// The count of cells below 16, else the octave.
Trait sizeOf(const Component& component);
// The shape up to 8 cells, else the size.
Trait formOf(const Component& component);

struct Motion {
  int period = 0;             // flips
  double rows = 0, cols = 0;  // cells a flip
};

struct Sighting {
  uint64_t signature;
  Family family;
  int cells;
  Motion motion;
  Box box;
  int row, col;

  // With its tier and its last frames.
  [[nodiscard]] StateFind toFind(const History& history) const;
};

// The best example that one scan has met of each species that the universe has not yet reported. The
// best is the largest, so neither the order of the search nor the place of the torus's edge matters.
class Sightings {
 public:
  Sightings(int side, const std::vector<uint64_t>& reported) : side_(side), reported_(reported) {}

  void add(Family family, Species species, const Component& component, Motion motion);
  void add(Family family, Species species, const Box& box, int cells, Motion motion);
  void takeFrom(Sightings& other);

  // By family, then by signature.
  [[nodiscard]] std::span<const Sighting> all() const { return best_; }
  void clear() { best_.clear(); }

 private:
  [[nodiscard]] uint64_t signatureOf(Family family, Species species);
  [[nodiscard]] bool isReported(uint64_t signature) const;
  void keep(Sighting sighting);

  int side_;
  const std::vector<uint64_t>& reported_;  // sorted
  std::vector<Sighting> best_;
  std::string text_;
};

}  // namespace nullwell
