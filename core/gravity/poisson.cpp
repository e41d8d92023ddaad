#include "gravity/poisson.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr int widestStrip = 32;
// Smaller factors change no sum, and their powers would be denormal, which is slow.
constexpr double negligible = 1e-9;

// Wavenumber 0 does not decay: there the potential is the source integrated twice.
void solveMeanColumn(Spectrum& spectrum, std::vector<double>& column) {
  const auto integrate = [&] {
    const double mean = std::accumulate(column.begin(), column.end(), 0.0) / spectrum.side();
    double sum = 0;
    for (double& value : column) value = sum += value - mean;
  };
  integrate();
  std::rotate(column.begin(), column.end() - 1, column.end());
  integrate();
  for (int line = 0; line < spectrum.lineCount(); ++line) {
    const auto at = [&](int lane) { return static_cast<float>(column[spectrum.rowOf(line, lane)]); };
    spectrum.line(line)[0] = Floats(at(0), at(1), at(2), at(3));
  }
}

std::vector<double> meanColumn(Spectrum& spectrum) {
  std::vector<double> column(spectrum.side());
  for (int line = 0; line < spectrum.lineCount(); ++line) {
    const auto values = toArray(spectrum.line(line)[0]);
    for (int lane = 0; lane < lanes; ++lane) column[spectrum.rowOf(line, lane)] = values[lane];
  }
  return column;
}

}  // namespace

Poisson::Poisson(const Spectrum& spectrum)
    : stripWidth_(std::min(widestStrip, spectrum.side())),
      decay_(spectrum.side(), Floats(0)),
      laneDecay_(spectrum.side()) {
  for (int column = 1; column < spectrum.side(); ++column) {
    const double half = 1 + 2 * maths::squared(maths::sin(spectrum.wavenumber(column) / 2));
    const auto decay = static_cast<float>(half - std::sqrt(half * half - 1));
    const double laneDecay = maths::pow(decay, spectrum.lineCount());
    decay_[column] = decay;
    laneDecay_[column] = laneDecay < negligible ? 0 : static_cast<float>(laneDecay);
  }
}

// Replaces each value by the sum of itself and all before it, round and round the torus, each decayed
// by its distance. The sweep back up also applies the Green's function's factor.
void Poisson::sweep(Spectrum& spectrum, int firstColumn, int firstLine, int direction) const {
  const int lines = spectrum.lineCount();
  // Four columns at a time stay in registers, and hide each other's latency.
  for (int column = firstColumn; column < firstColumn + stripWidth_; column += 4) {
    Floats* const top = spectrum.line(firstLine) + column;
    const auto next = direction * (spectrum.line(1) - spectrum.line(0));
    std::array<Floats, 4> decay, factor, sum;
    for (int i = 0; i < 4; ++i) {
      decay[i] = decay_[column + i];
      factor[i] = direction > 0 ? Floats(1) : -decay[i];
      sum[i] = 0;
    }
    for (int line = 0; line < lines; ++line) {
      for (int i = 0; i < 4; ++i) sum[i] = sum[i] * decay[i] + top[line * next + i];
    }
    // Each lane has summed its own quarter; now it learns what the quarters before it hand on.
    const auto handOn = [&](Floats x) {
      return direction > 0 ? shuffled<3, 0, 1, 2>(x, x) : shuffled<1, 2, 3, 0>(x, x);
    };
    for (int i = 0; i < 4; ++i) {
      const float fall = laneDecay_[column + i];
      Floats entering = handOn(sum[i]);
      for (int quarter = 1; quarter < lanes; ++quarter) entering = handOn(sum[i] + entering * fall);
      sum[i] = entering / (1 - maths::squared(fall * fall));
    }
    for (int line = 0; line < lines; ++line) {
      for (int i = 0; i < 4; ++i) {
        sum[i] = sum[i] * decay[i] + top[line * next + i];
        top[line * next + i] = sum[i] * factor[i];
      }
    }
  }
}

void Poisson::solve(Spectrum& spectrum, int strip) const {
  std::vector<double> means;
  if (strip == 0) means = meanColumn(spectrum);
  sweep(spectrum, strip * stripWidth_, 0, 1);
  sweep(spectrum, strip * stripWidth_, spectrum.lineCount() - 1, -1);
  if (strip == 0) solveMeanColumn(spectrum, means);
}

}  // namespace nullwell
