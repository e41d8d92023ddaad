#include "gravity/poisson.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr int widestStrip = 32;
// Smaller factors change no sum, and their powers would be denormal, which is slow.
constexpr double negligible = 1e-9;

// With A the stencil (1, -4, 1) along a row, the even rows' own source is above + below - A here.
void eliminateOddRows(Spectrum& grid, int line) {
  const Spectrum::Rows rows = grid.around(line);
  const int side = grid.side();
  const Floats first = rows.here[0], four = held(4.0F);
  Floats left = rows.here[side - 1], middle = first;
  for (int col = 0; col < side; ++col) {
    const Floats right = col + 1 < side ? rows.here[col + 1] : first;
    rows.here[col] = (rows.above(col) + rows.below(col)) + (four * middle - (left + right));
    left = std::exchange(middle, right);
  }
}

// Solves A here = source - above - below, by a decaying sum along the row and another back.
void restoreOddRows(Spectrum& grid, int line, float meanSource) {
  constexpr float decay = 0.26794919F;  // 2 - sqrt(3)
  constexpr int reach = 16;             // columns over which it becomes negligible
  constexpr int chains = 4;             // which hide each other's latency
  const Spectrum::Rows rows = grid.around(line);
  const int side = grid.side(), stretch = side / chains;
  const Floats scale(static_cast<float>(side)), mean(meanSource), decays = held(decay);
  for (int col = 0; col < side; ++col)
    rows.here[col] = decays * ((rows.above(col) + rows.below(col)) - (rows.here[col] * scale - mean));

  for (const int direction : {1, -1}) {
    const int start = direction > 0 ? 0 : stretch - 1;
    std::array<Floats, chains> sums;
    sums.fill(0);
    for (int back = reach; back > 0; --back) {
      for (int i = 0; i < chains; ++i)
        sums[i] = sums[i] * decays + rows.here[(i * stretch + start - back * direction) & (side - 1)];
    }
    Floats* at = rows.here + start;
    for (int done = 0; done < stretch; ++done, at += direction) {
      for (int i = 0; i < chains; ++i) at[i * stretch] = sums[i] = sums[i] * decays + at[i * stretch];
    }
  }
}

// The even rows' amplitudes of wavenumber 0, from the top down.
std::vector<double> meanColumn(Spectrum& spectrum) {
  std::vector<double> column(spectrum.side() / 2);
  for (int line = 0; line < spectrum.lineCount(); line += 2) {
    const auto values = toArray(spectrum.line(line)[0]);
    for (int lane = 0; lane < lanes; ++lane) column[spectrum.rowOf(line, lane) / 2] = values[lane];
  }
  return column;
}

double meanOf(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// Wavenumber 0 does not decay: there the potential is the source integrated twice.
void solveMeanColumn(Spectrum& spectrum, std::vector<double>& column) {
  const auto integrate = [&] {
    const double mean = meanOf(column);
    double sum = 0;
    for (double& value : column) value = sum += value - mean;
  };
  integrate();
  std::rotate(column.begin(), column.end() - 1, column.end());
  integrate();
  for (int line = 0; line < spectrum.lineCount(); line += 2) {
    const auto at = [&](int lane) { return static_cast<float>(column[spectrum.rowOf(line, lane) / 2]); };
    spectrum.line(line)[0] = Floats(at(0), at(1), at(2), at(3));
  }
}

}  // namespace

Poisson::Poisson(const Spectrum& spectrum)
    : stripWidth_(std::min(widestStrip, spectrum.side())),
      decay_(spectrum.side(), Floats(0)),
      laneDecay_(spectrum.side()),
      linesThatCount_(spectrum.side() / 4) {
  const int evenLines = spectrum.lineCount() / 2;
  for (int column = 1; column < spectrum.side(); ++column) {
    const double half = 1 + 2 * maths::squared(maths::sin(spectrum.wavenumber(column) / 2));
    const auto decay = static_cast<float>(maths::squared(half - std::sqrt(half * half - 1)));
    const double laneDecay = maths::pow(decay, evenLines);
    decay_[column] = decay;
    laneDecay_[column] = laneDecay < negligible ? 0 : static_cast<float>(laneDecay);
    const int reach = static_cast<int>(maths::log(negligible) / maths::log(decay)) + 1;
    int& lines = linesThatCount_[column / 4];
    lines = std::clamp(reach, lines, evenLines);
  }
}

// Replaces each value by the sum of itself and all before it, round and round the torus, each decayed
// by its distance. The sweep back up also applies the Green's function's factor.
void Poisson::sweep(Spectrum& spectrum, int firstColumn, int firstLine, int direction) const {
  const int lines = spectrum.lineCount() / 2;
  // Four columns at a time stay in registers, and hide each other's latency.
  for (int column = firstColumn; column < firstColumn + stripWidth_; column += 4) {
    Floats* const top = spectrum.line(firstLine) + column;
    const auto next = 2 * direction * (spectrum.line(1) - spectrum.line(0));
    std::array<Floats, 4> decay, factor, sum;
    for (int i = 0; i < 4; ++i) {
      decay[i] = decay_[column + i];
      factor[i] = direction > 0 ? Floats(1) : -decay[i];
      sum[i] = 0;
    }
    for (int line = lines - linesThatCount_[column / 4]; line < lines; ++line) {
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

void Poisson::solve(Spectrum& grid, Crew& crew) const {
  const int pairs = grid.lineCount() / 2;
  crew.forEach(pairs, [&](int pair, int) {
    eliminateOddRows(grid, 2 * pair);
    grid.transform(2 * pair, true);
  });
  std::vector<double> means = meanColumn(grid);
  const auto meanSource = static_cast<float>(meanOf(means) / 4);
  crew.forEach(grid.side() / stripWidth_, [&](int strip, int) {
    sweep(grid, strip * stripWidth_, 0, 1);
    sweep(grid, strip * stripWidth_, grid.lineCount() - 2, -1);
    if (strip == 0) solveMeanColumn(grid, means);
  });
  crew.forEach(pairs, [&](int pair, int) { grid.transform(2 * pair, false); });
  crew.forEach(pairs, [&](int pair, int) { restoreOddRows(grid, 2 * pair + 1, meanSource); });
}

}  // namespace nullwell
