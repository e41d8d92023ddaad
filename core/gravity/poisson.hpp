#pragma once

// Solves the five-point Laplacian exactly on the torus, by Hockney's FACR method (1965), for a quarter of
// a two-dimensional FFT's transforms:
//   1. The odd rows are eliminated, and the even rows are transformed.
//   2. For each wavenumber, what is left is two decaying sums, down a column and back up.
//   3. The even rows are transformed back, and each odd row follows from the two beside it.

#include <vector>

#include "gravity/spectrum.hpp"
#include "support/crew.hpp"

namespace nullwell {

class Poisson {
 public:
  explicit Poisson(const Spectrum& spectrum);

  // Turns a source, not yet transformed, into `side` times the potential of that source less its mean.
  void solve(Spectrum& grid, Crew& crew) const;

 private:
  void sweep(Spectrum& spectrum, int firstColumn, int firstLine, int direction) const;

  int stripWidth_;
  std::vector<Floats> decay_;        // a column's factor from one even row to the next, in every lane
  std::vector<float> laneDecay_;     // and from lane to lane: over a quarter of the side
  std::vector<int> linesThatCount_;  // by four columns: how far back a value has not yet decayed to nothing
};

}  // namespace nullwell
