#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "../support/archive.hpp"

namespace nullwell {

enum class Family : uint32_t {
  pulse,
  glass,
  wall,
  condensate,
  breather,
  timeCrystal,
  rotor,
  stripes,
  crystal,
  wave,
  soliton,
  revival,
  unclassified,
};

// A species of state, as a scan first met it in a universe.
struct StateFind {
  Family family{};
  int32_t tier = 0;  // 1 (Common) to 5 (Legendary)
  uint64_t signature = 0;
  int32_t flip = 0;
  int32_t row = 0, col = 0;
  int32_t cells = 0;
  int32_t period = 0;                             // flips; 0 where the family has none
  double velocityRows = 0, velocityCols = 0;      // cells a flip
  int32_t top = 0, left = 0, rows = 0, cols = 0;  // the box round it, which may run over the edge
  // The last 8 frames round it, oldest first: rows split by "/", of "." null, "o" lit and "x" dark.
  std::array<std::string, 8> frames{};

  bool operator==(const StateFind&) const = default;
  void archive(Archive& archive);
};

std::string_view familyName(Family family);

// The 64-bit FNV-1a of "family|species".
uint64_t speciesSignature(std::string_view family, std::string_view species);

}  // namespace nullwell
