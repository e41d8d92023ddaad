#include "gravity/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>
#include <utility>

#include "support/warm.hpp"

namespace nullwell {

namespace {

constexpr int linesPerTask = 2;

// As fine as lets all the mass of a universe sit on one point, and most bodies take the quick rounding.
float quantaPerMassFor(const Laws& laws) {
  const auto most = static_cast<uint32_t>(0x1p31 / ((1 + dataMatterRatio) * laws.matter));
  return static_cast<float>(std::bit_floor(std::min(most, 1U << 14)));
}

}  // namespace

void Scales::flush(int batches) {
  uint32_t* const upper = grid_;
  uint32_t* const lower = grid_ + stencil_.stride;
  const auto addPair = [](uint32_t* left, uint64_t weights) {
    uint64_t pair = 0;
    std::memcpy(&pair, left, sizeof pair);
    pair += weights;
    std::memcpy(left, &pair, sizeof pair);
  };
  // Lane by lane: neighbours' pairs overlap, and a load that straddles a recent store has to wait for it.
  for (int lane = 0; lane < lanes; ++lane) {
    for (const Shares& shares : std::span(queue_).first(batches)) {
      const uint32_t corner = shares.corner[lane];
      addPair(upper + corner, shares.upper[lane]);
      addPair(lower + corner, shares.lower[lane]);
    }
  }
}

// The stride is a cache line over a power of two, so that a clump's rows use different cache sets.
Mesh::Mesh(const Laws& laws, int members)
    : side_(laws.side),
      stencil_(Torus(side_), side_ + 16),
      quantaPerMass_(quantaPerMassFor(laws)),
      densities_(members),
      spectrum_(side_),
      poisson_(spectrum_),
      pulls_(2 * (side_ + 1) * stencil_.stride) {
  for (auto& grid : densities_) grid.resize((side_ + 1) * stencil_.stride);
}

void Mesh::clear() {
  for (auto& grid : densities_) std::ranges::fill(grid, 0);
}

void Mesh::warm(int part, int parts, int member) const {
  warmPart(pulls_, part, parts);
  warmPart(densities_[member], part, parts);
}

void Mesh::addDensity(std::span<const float> density) {
  for (int row = 0; row < side_; ++row) {
    for (int col = 0; col < side_; ++col) {
      densities_[0][row * stencil_.stride + col] += std::lrint(density[row * side_ + col] * quantaPerMass_);
    }
  }
}

void Mesh::gatherDensity(int line) {
  const int stride = stencil_.stride, side = side_;
  uint32_t* const total = densities_[0].data();
  const auto move = [&](uint32_t* from, uint32_t* to) {
    // A member weighs little outside its own rows, and writing to those would take them from its cache.
    if (std::reduce(from, from + side + 1, 0U, std::bit_or()) == 0) return;
    for (int col = 0; col <= side; ++col) to[col] += std::exchange(from[col], 0);
  };
  for (int lane = 0; lane < lanes; ++lane) {
    const int row = spectrum_.rowOf(line, lane) * stride;
    for (auto& grid : densities_) {
      if (grid.data() != total) move(&grid[row], total + row);
      if (row == 0) move(&grid[side * stride], total);
    }
    total[row] += std::exchange(total[row + side], 0);
  }
  spectrum_.pack(line, [=](int row, int col) {
    uint32_t* const quanta = total + row * stride + col;
    const Floats density = toFloats(Words::load_unaligned(quanta));
    Words(0).store_unaligned(quanta);
    return density;
  });
}

// Central differences, taken in the spectrum's layout: the rows above and below are the lines beside.
void Mesh::differentiate(int line, float factor) {
  const int side = side_, lines = spectrum_.lineCount(), stride = 2 * stencil_.stride;
  const Spectrum::Rows around = spectrum_.around(line);
  float* const first = &pulls_[line * stride];
  const int laneStride = lines * stride;
  const auto pullAt = [=](int col) {
    return std::array{(around.here[(col - 1) & (side - 1)] - around.here[(col + 1) & (side - 1)]) * factor,
                      (around.above(col) - around.below(col)) * factor};
  };
  for (int col = 0; col < side; col += 2) {
    const auto left = pullAt(col), right = pullAt(col + 1);
    const auto rows = transposed(left[0], left[1], right[0], right[1]);
    for (int lane = 0; lane < lanes; ++lane) rows[lane].store_unaligned(first + lane * laneStride + 2 * col);
  }
  for (int lane = 0; lane < lanes; ++lane)
    std::copy_n(first + lane * laneStride, 2, first + lane * laneStride + 2 * side);
  if (line == 0) std::copy_n(first, stride, &pulls_[side * stride]);
}

void Mesh::solve(double strength, Crew& crew) {
  const auto forEachLine = [&](const auto& work) {
    crew.forEach(spectrum_.lineCount() / linesPerTask, [&](int task, int) {
      for (int line = task * linesPerTask; line < (task + 1) * linesPerTask; ++line) work(line);
    });
  };
  const auto factor = static_cast<float>(strength / (2.0 * side_ * quantaPerMass_));
  forEachLine([&](int line) { gatherDensity(line); });
  poisson_.solve(spectrum_, crew);
  forEachLine([&](int line) { differentiate(line, factor); });
}

}  // namespace nullwell
