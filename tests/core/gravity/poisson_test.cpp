#include "gravity/poisson.hpp"
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("the five-point Laplacian of the potential is the source less its mean, at every point") {
  const int side = GENERATE(8, 16, 32, 128, 512);
  Dice dice(side);
  std::vector<float> source(side * side);
  double mean = 0;
  for (float& value : source) mean += value = static_cast<float>(dice(0, 1));
  mean /= side * side;

  Spectrum grid(side);
  for (int line = 0; line < grid.lineCount(); ++line)
    grid.pack(line, [&](int row, int col) { return Floats::load_unaligned(&source[row * side + col]); });
  Crew crew;
  Poisson(grid).solve(grid, crew);

  const auto potential = [&](int row, int col) -> double {
    row &= side - 1;
    return toArray(grid.line(row % grid.lineCount())[col & (side - 1)])[row / grid.lineCount()] / side;
  };
  double worst = 0;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const double laplacian = potential(row - 1, col) + potential(row + 1, col) + potential(row, col - 1) +
                               potential(row, col + 1) - 4 * potential(row, col);
      worst = std::max(worst, std::abs(laplacian - (source[row * side + col] - mean)));
    }
  }
  // The potential grows with the side, and so does its rounding.
  CHECK(worst < 1e-6 * side);
}
