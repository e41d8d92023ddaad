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
    const Floats quantaPerMass(quantaPerMass_), roundable = held(Rounder::limit);
    const Rounder rounded;
    for (int first = 0; first < batches; first += queueLength) {
      const int count = std::min(queueLength, batches - first);
      for (int i = 0; i < count; ++i) {
        const auto [movers, mass] = at(first + i);
        const Floats quanta = mass * quantaPerMass;
        if (xsimd::any(quanta > roundable)) [[unlikely]] {
          queue_[i] = share(stencil, movers, quanta, truncated);
        } else {
          queue_[i] = share(stencil, movers, quanta, rounded);
        }
      }
      flush(count);
    }
  }

 private:
  // Weights are worked out in vectors for many masses, and only then added one by one.
  static constexpr int queueLength = 64;
  struct Shares {
    std::array<uint32_t, lanes> corner;
    std::array<uint64_t, lanes> upper, lower;  // each the left point's weight and the right's, to add as one
  };

  template <class Whole>
  static Shares share(const Stencil& stencil, const Movers& movers, Floats quanta, const Whole& whole) {
    const Floats across = stencil.fraction(movers.x), lower = quanta * stencil.fraction(movers.y);
    const auto paired = [&](Floats row) {
      const Words right = whole(row * across);
      const auto a = xsimd::bitwise_cast<float>(whole(row) - right), b = xsimd::bitwise_cast<float>(right);
      return std::bit_cast<std::array<uint64_t, lanes>>(
          std::array{shuffled<0, 4, 1, 5>(a, b), shuffled<2, 6, 3, 7>(a, b)});
    };
    return {toArray(stencil.corner(movers)), paired(quanta - lower), paired(lower)};
  }

  void flush(int batches);

  Stencil stencil_;
  float quantaPerMass_;
  uint32_t* grid_;
  std::array<Shares, queueLength> queue_;
};

// Reads the solved kicks at any positions.
class Kicks {
 public:
  Kicks(const Stencil& stencil, const float* kicks) : stencil_(stencil), kicks_(kicks) {}

  // at(i) gives the movers of the i-th batch, and apply(i, x, y) takes their kicks.
  template <class At, class Apply>
  void read(int batches, const At& at, const Apply& apply) const {
    const Stencil stencil = stencil_;
    const float *const upper = kicks_, *const lower = kicks_ + 2 * stencil.stride;
    std::array<Place, queueLength> queue;
    for (int first = 0; first < batches; first += queueLength) {
      const int count = std::min(queueLength, batches - first);
      for (int i = 0; i < count; ++i) {
        const Movers movers = at(first + i);
        queue[i] = {toArray(stencil.corner(movers)), toArray(stencil.fraction(movers.y)),
                    stencil.fraction(movers.x)};
      }
      for (int i = 0; i < count; ++i) {
        const Place& place = queue[i];
        // One load holds both components at both points of a row.
        const auto betweenRows = [&](int lane) {
          const Floats above = Floats::load_unaligned(upper + 2 * size_t{place.corner[lane]});
          const Floats below = Floats::load_unaligned(lower + 2 * size_t{place.corner[lane]});
          return above + (below - above) * place.down[lane];
        };
        const auto [leftX, leftY, rightX, rightY] =
            transposed(betweenRows(0), betweenRows(1), betweenRows(2), betweenRows(3));
        apply(first + i, leftX + (rightX - leftX) * place.across, leftY + (rightY - leftY) * place.across);
      }
    }
  }

 private:
  // Two short loops keep the processor busier than one long chain of dependent instructions.
  static constexpr int queueLength = 64;
  struct Place {
    std::array<uint32_t, lanes> corner;
    std::array<float, lanes> down;
    Floats across;
  };

  Stencil stencil_;
  const float* kicks_;  // x and y, point by point
};

class Mesh {
 public:
  Mesh(const Laws& laws, int members);

  Scales scales(int member) { return {stencil_, densities_[member].data(), quantaPerMass_}; }

  void clear();

  // Fetches one of equal bands of rows into the cache, for a member that will read and weigh there.
  void warm(int part, int parts, int member) const;

  // Adds a density given point by point, which may be negative.
  void addDensity(std::span<const float> density);

  // Turns what was added into kicks of -grad(phi), where laplacian(phi) = strength (rho - mean rho),
  // and empties the grids.
  void solve(double strength, Crew& crew);

  [[nodiscard]] Kicks kicks() const { return {stencil_, pulls_.data()}; }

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
