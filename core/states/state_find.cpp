#include "states/state_find.hpp"

namespace nullwell {

void StateFind::archive(Archive& archive) {
  archive.value(family);
  archive.value(signature);
  archive.value(velocityRows);
  archive.value(velocityCols);
  for (int32_t* number : {&tier, &flip, &row, &col, &cells, &period, &top, &left, &rows, &cols}) {
    archive.value(*number);
  }
  for (std::string& frame : frames) {
    auto length = static_cast<uint32_t>(frame.size());
    archive.value(length);
    frame.resize(length);
    archive.bytes(std::as_writable_bytes(std::span(frame)));
  }
}

std::string_view familyName(Family family) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"pulse", "glass", "wall", "condensate", "breather", "time-crystal", "rotor", "stripes", "crystal",
       "wave", "soliton", "revival", "unclassified"});
  return names[static_cast<size_t>(family)];
}

uint64_t speciesSignature(std::string_view family, std::string_view species) {
  constexpr uint64_t offsetBasis = 0xcbf29ce484222325, prime = 0x100000001b3;
  uint64_t hash = offsetBasis;
  for (const std::string_view part : {family, std::string_view("|"), species}) {
    for (const char letter : part) hash = (hash ^ static_cast<uint8_t>(letter)) * prime;
  }
  return hash;
}

}  // namespace nullwell
