#pragma once

#include <optional>
#include <vector>

#include "field/field.hpp"
#include "states/scanner.hpp"
#include "universe/chronicle.hpp"
#include "universe/matter_age.hpp"
#include "universe/universe.hpp"

namespace nullwell {

struct UniverseState {
  UniverseState(const Address& place, int threads);

  void step();
  void archive(Archive& archive);

  [[nodiscard]] int moment() const { return matter ? novaMoment + matter->clock.steps() : field.flips(); }
  [[nodiscard]] Phase phase() const {
    return !matter ? Phase::data : matter->clock.ended(laws) ? Phase::ended : Phase::matter;
  }
  [[nodiscard]] RuptureG ruptureG() const { return ruptureLaw(laws.side, cellsAtNova); }

  const Address address;
  const Laws laws;
  const Random random;
  const int lastMoment;
  Crew crew;
  Stopwatch stopwatch;

  Field field;
  Scanner scanner;
  int32_t cellsAtNova = 0;
  std::optional<MatterAge> matter;
  Chronicle chronicle;

  std::vector<std::byte> frame;
  std::vector<uint32_t> framedBodies;

 private:
  void flipField();
  void burst();
};

}  // namespace nullwell
