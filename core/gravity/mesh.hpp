#pragma once

// Particle-mesh gravity with cloud-in-cell weights (Hockney & Eastwood 1988):
//   laplacian(phi) = 4 pi G gk (rho - mean rho)

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "gravity/laws.hpp"
#include "gravity/movers.hpp"
#include "gravity/poisson.hpp"
#include "support/crew.hpp"

namespace nullwell {

// Finds the four mesh points round a position. Grids have a spare row and column, so nothing wraps.
struct Stencil {
  Stencil(const Torus& torus, int gridStride)
      : stride(gridStride),
        shift(torus.cellShift),
        strides(gridStride),
        withinCell((1U << shift) - 1),
        cellsPerUnit(static_cast<float>(torus.cellsPerUnit)) {}

  [[nodiscard]] Words corner(const Movers& movers) const {
    return (movers.y >> shift) * strides + (movers.x >> shift);
  }
  [[nodiscard]] Floats fraction(Words coordinate) const {
    return toFloats(coordinate & withinCell) * cellsPerUnit;
  }

  int stride, shift;
  Words strides, withinCell;
  Floats cellsPerUnit;
};

// Puts masses on one crew member's grid. Weights are integers, so the order of adding does not matter.
class Scales {
 public:
  Scales(const Stencil& stencil, uint32_t* grid, float quantaPerMass)
      : stencil_(stencil), quantaPerMass_(quantaPerMass), grid_(grid) {}

  // at(i) gives the movers and masses of the i-th batch.
  template <class At>
  void add(int batches, const At& at) {
    const Stencil stencil = stencil_;
    const Floats quantaPerMass(quantaPerMass_);
    for (int first = 0; first < batches; first += queueLength) {
      const int count = std::min(queueLength, batches - first);
      for (int i = 0; i < count; ++i) {
        const auto [movers, mass] = at(first + i);
        const Floats quanta = mass * quantaPerMass;
        if (xsimd::any(quanta > Floats(roundedLimit))) [[unlikely]] {
          queue_[i] = share<truncated>(stencil, movers, quanta);
        } else {
          queue_[i] = share<rounded>(stencil, movers, quanta);
        }
      }
      flush(count);
    }
  }

 private:
  // Weights are worked out in vectors for many masses, and only then added one by one.
  static constexpr int queueLength = 32;
  struct Shares {
    std::array<uint32_t, lanes> corner, upperLeft, upperRight, lowerLeft, lowerRight;
  };

  template <Words (*whole)(Floats)>
  static Shares share(const Stencil& stencil, const Movers& movers, Floats quanta) {
    const Floats across = stencil.fraction(movers.x);
    const Floats lower = quanta * stencil.fraction(movers.y), upper = quanta - lower;
    const Floats upperRight = upper * across, lowerRight = lower * across;
    return {toArray(stencil.corner(movers)), toArray(whole(upper - upperRight)), toArray(whole(upperRight)),
            toArray(whole(lower - lowerRight)), toArray(whole(lowerRight))};
  }

  void flush(int batches);

  Stencil stencil_;
  float quantaPerMass_;
  uint32_t* grid_;
  std::array<Shares, queueLength> queue_;
};

// Applies the solved pull: velocity = drag * velocity + the mesh's kick.
struct Kicker {
  Stencil stencil;
  const float* pulls;  // x and y, point by point
  Floats drag;

  void operator()(Movers& movers) const {
    const auto corners = toArray(stencil.corner(movers));
    const Floats across = stencil.fraction(movers.x), down = stencil.fraction(movers.y);
    // One load holds both components at both points of a row.
    const auto alongRow = [&](const float* row) {
      const auto load = [&](int lane) { return Floats::load_unaligned(row + 2 * size_t{corners[lane]}); };
      const auto [leftX, leftY, rightX, rightY] = transposed(load(0), load(1), load(2), load(3));
      return std::array{leftX + (rightX - leftX) * across, leftY + (rightY - leftY) * across};
    };
    const auto upper = alongRow(pulls), lower = alongRow(pulls + 2 * stencil.stride);
    movers.u = movers.u * drag + (upper[0] + (lower[0] - upper[0]) * down);
    movers.v = movers.v * drag + (upper[1] + (lower[1] - upper[1]) * down);
  }
};

class Mesh {
 public:
  Mesh(const Laws& laws, int members);

  Scales scales(int member) { return {stencil_, densities_[member].data(), quantaPerMass_}; }

  // Adds a density given point by point, which may be negative.
  void addDensity(std::span<const float> density);

  // Turns what was added into kicks of -grad(phi), where laplacian(phi) = strength (rho - mean rho),
  // and empties the grids.
  void solve(double strength, Crew& crew);

  [[nodiscard]] Kicker kicker(double drag) const {
    return {stencil_, pulls_.data(), static_cast<float>(drag)};
  }

 private:
  void gatherDensity(int line);
  void differentiate(int line, float factor);

  int side_;
  Stencil stencil_;
  float quantaPerMass_;
  std::vector<std::vector<uint32_t>> densities_;
  Spectrum spectrum_;
  Poisson poisson_;
  std::vector<float> pulls_;
};

}  // namespace nullwell
