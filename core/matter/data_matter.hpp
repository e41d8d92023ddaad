#pragma once

#include <vector>

#include "gravity/mesh.hpp"
#include "support/archive.hpp"

namespace nullwell {

// side^2 collisionless particles of one mass, which feel the mesh and nothing else. They stay in the
// row-major order of their starting lattice: neighbours there remain near enough to share the cache.
class DataMatter {
 public:
  explicit DataMatter(const Laws& laws);

  [[nodiscard]] float particleMass() const { return particleMass_; }
  [[nodiscard]] std::span<const Movers> batches() const { return batches_; }

  // Tasks for a crew.
  [[nodiscard]] int chunks() const {
    return (static_cast<int>(batches_.size()) + chunkBatches - 1) / chunkBatches;
  }
  void weigh(int chunk, Scales& scales) const;
  void kickAndDrift(int chunk, const Kicks& kicks, float drag, double flips);

  void archive(Archive& archive) { archive.bytes(std::as_writable_bytes(std::span(batches_))); }

 private:
  static constexpr int chunkBatches = 512;

  [[nodiscard]] int batchesIn(int chunk) const;

  Torus torus_;
  float particleMass_;
  std::vector<Movers> batches_;
};

}  // namespace nullwell
