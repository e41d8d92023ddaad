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
  // The four particles that started in a row, from a column that is a multiple of four.
  [[nodiscard]] const Movers& startedAt(int row, int col) const { return batches_[indexOf(row, col)]; }

  // Tasks for a crew.
  [[nodiscard]] int chunks() const { return static_cast<int>(batches_.size()) / tileBatches(); }
  void weigh(int chunk, Scales& scales) const;
  void kickAndDrift(int chunk, const Kicks& kicks, float drag, double flips);

  void archive(Archive& archive) { archive.bytes(std::as_writable_bytes(std::span(batches_))); }

 private:
  [[nodiscard]] int tileBatches() const { return (1 << 2 * tileLevel_) / lanes; }
  [[nodiscard]] int indexOf(int row, int col) const {
    const int within = (1 << tileLevel_) - 1;
    return ((row & ~within) * torus_.side + (((col & ~within) + (row & within)) << tileLevel_) +
            (col & within)) /
           lanes;
  }

  Torus torus_;
  int tileLevel_;
  float particleMass_;
  std::vector<Movers> batches_;
};

}  // namespace nullwell
