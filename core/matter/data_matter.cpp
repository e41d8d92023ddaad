#include "matter/data_matter.hpp"

namespace nullwell {

DataMatter::DataMatter(const Laws& laws)
    : torus_(laws.side),
      tileLevel_(std::min(5, 32 - torus_.cellShift)),
      particleMass_(static_cast<float>(dataMatterRatio * laws.meanDensity)),
      batches_(laws.side * laws.side / lanes) {
  const auto centre = [&](int cell) { return torus_.units(cell + 0.5); };

  for (int row = 0; row < laws.side; ++row) {
    for (int col = 0; col < laws.side; col += lanes) {
      batches_[firstOf(row) + offsetOf(col, tileLevel_)] = {
          Words(centre(col), centre(col + 1), centre(col + 2), centre(col + 3)), Words(centre(row)),
          Floats(0), Floats(0)};
    }
  }
}

void DataMatter::weigh(int chunk, Scales& scales) const {
  scales.add(tileBatches(), [first = &batches_[chunk * tileBatches()], mass = Floats(particleMass_)](
                                int batch) { return std::pair(first[batch], mass); });
}

void DataMatter::kickAndDrift(int chunk, const Kicks& kicks, float drag, double flips) {
  const std::span<Movers> batches(&batches_[chunk * tileBatches()], tileBatches());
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
