#include "gravity/ripples.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "gravity/spectrum.hpp"
#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr double noiseSlope = -0.3;     // of the power spectrum: some structure at every scale
constexpr double noiseSmoothing = 0.8;  // cells: finer ripples would only alias on the mesh
constexpr double noiseContrast = 0.25;  // rms: the first clumps collapse within a twentieth of the life
constexpr double fieldSmoothing = 2;    // cells: a pattern's shapes count, not its texture
constexpr double fieldContrast = 0.06;  // rms: steers the filaments and leaves the clumps to the noise

// A user's own pattern must still be legible at mid-life, when ripples have grown sixteenfold.
constexpr double patternContrast = 0.07;   // rms
constexpr double patternPeak = 0.2;        // the cap: strokes collapse into filaments, but not into blobs
constexpr double patternReach = 1.0 / 24;  // of the side: longer waves would fold a drawing onto itself
constexpr double leastPatternReach = 4;    // cells: strokes on a small field still need matter to draw on
// The noise is hushed, its long waves most, since they would bend the strokes. A few cells are no
// drawing, and leave the usual web.
constexpr double drawnShare = 0.01;       // of the field: from here on the hush is full
constexpr double hushedContrast = 0.14;   // rms
constexpr double hushedLongWaves = 0.95;  // the share taken from waves longer than about...
constexpr double hushReach = 1.5;         // ...this many cells a radian

// Transforms the rows and leaves the grid transposed, so that two calls do both axes.
void transformRows(std::vector<float>& grid, Spectrum& spectrum, bool toWaves) {
  const int side = spectrum.side();
  for (int line = 0; line < spectrum.lineCount(); ++line) {
    spectrum.pack(line, [&](int row, int col) { return Floats::load_unaligned(&grid[row * side + col]); });
    spectrum.transform(line, toWaves);
  }
  for (int line = 0; line < spectrum.lineCount(); ++line) {
    for (int col = 0; col < side; ++col) {
      const auto values = toArray(spectrum.line(line)[col]);
      for (int lane = 0; lane < lanes; ++lane) grid[col * side + spectrum.rowOf(line, lane)] = values[lane];
    }
  }
}

// Multiplies each wave by gain(k^2), drops the mean and scales to an rms contrast. A flat grid gives 0.
void shape(std::vector<float>& grid, Spectrum& spectrum, double contrast,
           const std::function<double(double)>& gain) {
  const int side = spectrum.side();
  for (int axis = 0; axis < 2; ++axis) transformRows(grid, spectrum, true);
  std::vector<float> gains(side);
  for (int row = 0; row < side; ++row) {
    // A sine follows its cosine, and shares its gain.
    const auto isSine = [](int element) { return element > 0 && element % 2 == 0; };
    for (int col = 0; col < side && !isSine(row); ++col) {
      const double kSquared =
          maths::squared(spectrum.wavenumber(row)) + maths::squared(spectrum.wavenumber(col));
      gains[col] = isSine(col) ? gains[col - 1] : kSquared == 0 ? 0 : static_cast<float>(gain(kSquared));
    }
    for (int col = 0; col < side; ++col) grid[row * side + col] *= gains[col];
  }
  for (int axis = 0; axis < 2; ++axis) transformRows(grid, spectrum, false);

  double power = 0;
  for (const double value : grid) power += value * value;
  const double rms = std::sqrt(power) / side;
  // Below this a grid holds only rounding, or texture that the smoothing has all but removed.
  const double faintest = 0.01 * side * side;
  for (float& value : grid) value *= static_cast<float>(contrast / std::max(rms, faintest));
}

double smoothing(double kSquared, double cells) {
  return maths::exp(-std::min(kSquared * cells * cells / 2, 30.0));
}

// Box & Muller 1958.
std::vector<float> whiteNoise(int side, const Random& random) {
  std::vector<float> noise(side * side);
  for (uint32_t i = 0; i < noise.size(); i += 2 * lanes) {
    const auto uniform = [&](uint32_t draw) {
      return (toFloats(std::bit_cast<Words>(random.bits(Purpose::ripples, i, draw)) >> 9) + 0.5F) * 0x1p-23F;
    };
    const Floats radius = xsimd::sqrt(-2.0F * xsimd::log(uniform(0)));
    const auto [sine, cosine] = xsimd::sincos(static_cast<float>(2 * maths::pi) * uniform(1));
    (radius * cosine).store_unaligned(&noise[i]);
    (radius * sine).store_unaligned(&noise[i + lanes]);
  }
  return noise;
}

}  // namespace

std::vector<float> ripples(int side, const Random& random, std::vector<float> occupancy, Imprint imprint) {
  Spectrum spectrum(side);
  double hush = 0;
  if (imprint == Imprint::field) {
    shape(occupancy, spectrum, fieldContrast,
          [](double kSquared) { return smoothing(kSquared, fieldSmoothing); });
  } else {
    const double share = static_cast<double>(std::ranges::count(occupancy, 1.0F)) / (side * side);
    hush = std::min(1.0, std::min(share, 1 - share) / drawnShare);
    shape(occupancy, spectrum, patternContrast, [&](double kSquared) {
      return smoothing(kSquared, fieldSmoothing) *
             (1 - smoothing(kSquared, std::max(leastPatternReach, patternReach * side)));
    });
    for (float& value : occupancy) value = std::clamp<float>(value, -patternPeak, patternPeak);
  }

  std::vector<float> contrast = whiteNoise(side, random);
  shape(contrast, spectrum, noiseContrast + hush * (hushedContrast - noiseContrast), [&](double kSquared) {
    const double gain = maths::pow(kSquared, noiseSlope / 4) * smoothing(kSquared, noiseSmoothing);
    return hush == 0 ? gain : gain * (1 - hush * hushedLongWaves * smoothing(kSquared, hushReach));
  });
  std::ranges::transform(contrast, occupancy, contrast.begin(), std::plus());
  return contrast;
}

}  // namespace nullwell
