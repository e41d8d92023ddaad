#include "matter/data_matter.hpp"

namespace nullwell {

DataMatter::DataMatter(const Laws& laws)
    : torus_(laws.side), particleMass_(static_cast<float>(dataMatterRatio * laws.meanDensity)) {
  const auto centre = [&](int cell) { return torus_.units(cell + 0.5); };
  batches_.reserve(laws.side * laws.side / lanes);
  for (int row = 0; row < laws.side; ++row) {
    for (int col = 0; col < laws.side; col += lanes) {
      batches_.push_back({Words(centre(col), centre(col + 1), centre(col + 2), centre(col + 3)),
                          Words(centre(row)), Floats(0), Floats(0)});
    }
  }
}

int DataMatter::batchesIn(int chunk) const {
  return std::min(chunkBatches, static_cast<int>(batches_.size()) - chunk * chunkBatches);
}

void DataMatter::weigh(int chunk, Scales& scales) const {
  scales.add(batchesIn(chunk), [first = &batches_[chunk * chunkBatches], mass = Floats(particleMass_)](
                                   int batch) { return std::pair(first[batch], mass); });
}

void DataMatter::kickAndDrift(int chunk, const Kicks& kicks, float drag, double flips) {
  const std::span<Movers> batches(&batches_[chunk * chunkBatches], batchesIn(chunk));
  kicks.read(
      static_cast<int>(batches.size()), [=](int i) { return batches[i]; },
      [=](int i, Floats x, Floats y) {
        batches[i].u = batches[i].u * drag + x;
        batches[i].v = batches[i].v * drag + y;
      });
  const Floats units(static_cast<float>(flips * torus_.unitsPerCell));
  for (Movers& movers : batches) movers.drift(units);
}

}  // namespace nullwell
