// Parts of the engine by themselves, for ./run bench. Each gives milliseconds.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "field/start.hpp"
#include "gravity/spectrum.hpp"

namespace nullwell {
namespace {

// Flips a Life pattern with no scanner, as Golly does.
double timeFlips(const std::string& pattern, int side, int flips) {
  Field field = startField(readPattern(pattern, side), side, lifeRule);
  const double start = emscripten_get_now();
  while (field.flips() < flips) field.flip();
  return emscripten_get_now() - start;
}

// The transforms of a two-dimensional FFT there and back, without its transposes.
double timeFftPair(int side) {
  Spectrum grid(side);
  const double start = emscripten_get_now();
  for (const bool toWaves : {true, true, false, false}) {
    for (int line = 0; line < grid.lineCount(); ++line) grid.transform(line, toWaves);
  }
  return emscripten_get_now() - start;
}

}  // namespace

EMSCRIPTEN_BINDINGS(timeTrials) {
  emscripten::function("timeFlips", &timeFlips);
  emscripten::function("timeFftPair", &timeFftPair);
}

}  // namespace nullwell
