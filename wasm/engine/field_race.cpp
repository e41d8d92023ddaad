#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "field/start.hpp"

namespace nullwell {
namespace {

// For the benchmark against Golly: flips a Life pattern with no scanner, and gives the milliseconds.
double timeFlips(const std::string& pattern, int side, int flips) {
  Field field = startField(readPattern(pattern, side), side, lifeRule);
  const double start = emscripten_get_now();
  while (field.flips() < flips) field.flip();
  return emscripten_get_now() - start;
}

}  // namespace

EMSCRIPTEN_BINDINGS(fieldRace) { emscripten::function("timeFlips", &timeFlips); }

}  // namespace nullwell
