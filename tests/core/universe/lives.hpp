#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "core/matter/sample.hpp"
#include "universe/universe.hpp"

namespace nullwell::test {

inline Address addressOf(const std::string& seed, int side) {
  return resolveAddress({.seed = seed, .side = std::to_string(side)});
}

inline Universe& runTo(Universe& universe, int moment) {
  while (universe.moment() < std::min(moment, universe.lastMoment())) universe.step();
  return universe;
}

inline Universe livedOut(const Address& address, int threads = 1) {
  Universe universe(address, threads);
  runTo(universe, universe.lastMoment());
  return universe;
}

inline nlohmann::json parsed(const std::string& text) { return nlohmann::json::parse(text); }

}  // namespace nullwell::test
