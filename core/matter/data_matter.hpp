#pragma once

#include <vector>

#include "gravity/mesh.hpp"
#include "support/archive.hpp"

namespace nullwell {

// side^2 collisionless particles of one mass, which feel the mesh and nothing else. They are never sorted:
// they lie tile by tile of their starting lattice, and a tile stays compact enough to share the cache.
class DataMatter {
 public:
  explicit DataMatter(const Laws& laws);

  [[nodiscard]] float particleMass() const { return particleMass_; }

  // The particles that started in one row.
  struct Row {
    // Four of them, from a column that is a multiple of four.
    [[nodiscard]] const Movers& at(unsigned col) const { return first[offsetOf(col, tileLevel)]; }

    const Movers* first;
    int tileLevel;
  };
  [[nodiscard]] Row startedIn(int row) const { return {&batches_[firstOf(row)], tileLevel_}; }

  // Tasks for a crew.
  [[nodiscard]] int chunks() const { return static_cast<int>(batches_.size()) / tileBatches(); }
  void weigh(int chunk, Scales& scales) const;
  void kickAndDrift(int chunk, const Kicks& kicks, float drag, double flips);

  void archive(Archive& archive) { archive.bytes(std::as_writable_bytes(std::span(batches_))); }

 private:
  [[nodiscard]] int tileBatches() const { return (1 << 2 * tileLevel_) / lanes; }
  [[nodiscard]] int firstOf(int row) const {
    const int within = row & ((1 << tileLevel_) - 1);
    return ((row - within) * torus_.side + (within << tileLevel_)) / lanes;
  }
  static unsigned offsetOf(unsigned col, int tileLevel) {
    const unsigned within = col & ((1U << tileLevel) - 1);
    return (((col - within) << tileLevel) + within) / lanes;
  }

  Torus torus_;
  int tileLevel_;
  float particleMass_;
  std::vector<Movers> batches_;
};

}  // namespace nullwell
