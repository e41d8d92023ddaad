#pragma once

#include <vector>

#include "gravity/spectrum.hpp"

namespace nullwell {

// Solves the five-point Poisson equation on the torus, given the source's rows in Fourier space
// (Hockney 1965). Down each column of wavenumber k that leaves
//   phi[j-1] - (2 + 4 sin^2(k/2)) phi[j] + phi[j+1] = source[j],
// which factors into a decaying sum down the column and another back up it. The result is that of a
// two-dimensional FFT, for half the transforms and with none across rows.
class Poisson {
 public:
  explicit Poisson(const Spectrum& spectrum);

  [[nodiscard]] int strips() const { return static_cast<int>(decay_.size()) / stripWidth_; }

  // Turns one strip of columns from the source, less its mean, into the potential.
  void solve(Spectrum& spectrum, int strip) const;

 private:
  void sweep(Spectrum& spectrum, int firstColumn, int firstLine, int direction) const;

  int stripWidth_;
  std::vector<Floats> decay_;     // a column's factor from row to row, in every lane
  std::vector<float> laneDecay_;  // and from lane to lane: over a quarter of the side
};

}  // namespace nullwell
