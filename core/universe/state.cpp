#include "universe/state.hpp"

#include <algorithm>
#include <cmath>

#include "field/start.hpp"
#include "gravity/ripples.hpp"
#include "universe/field_effects.hpp"

namespace nullwell {

namespace {

// A thread has to be woken a dozen times a step, which pays only if it then has this many cells to work on.
constexpr int cellsPerThread = 1 << 15;

Field startOf(const Address& address, const Random& random) {
  const Rule rule = parseRule(address.rule);
  if (!address.pattern) return startField(random, address.side, rule);
  return startField(readPattern(*address.pattern, address.side), address.side, rule);
}

}  // namespace

void UniverseState::step() {
  if (phase() == Phase::ended) return;
  if (!matter) {
    flipField();
    if (field.flips() == novaMoment) stopwatch.time("nova", [&] { burst(); });
    return;
  }
  const double before = matter->clock.now();
  const MatterAge::News news = matter->step(stopwatch);
  if (std::floor(matter->clock.now()) > std::floor(before)) flipField();
  chronicle.date(moment(), field.flips());
  chronicle.addMatter(*matter, news);
  if (phase() == Phase::ended) chronicle.add({Entry::Kind::rupture});
}

UniverseState::UniverseState(const Address& place, int threads)
    : address(place),
      laws(address.side),
      random(address.seed),
      lastMoment(novaMoment + Clock::stepsInLife(laws)),
      crew(std::clamp(address.side * address.side / cellsPerThread, 1,
                      std::clamp(threads, 1, mostThreadsUsed))),
      field(startOf(address, random)),
      scanner(field) {}

void UniverseState::flipField() {
  stopwatch.time("field", [&] {
    field.flip();
    if (!matter) return;
    const RuptureG g = ruptureG();
    dragTorus(field, scanner, address.spin, g, cellsAtNova, field.flips() - novaMoment);
    drainField(field, matter->wells.all(), g, matter->clock.now());
  });
  std::vector<StateFind> found;
  stopwatch.time("scan", [&] { scanner.observe(field, crew, found); });
  chronicle.date(moment(), field.flips());
  chronicle.addStates(found);
}

// The Physical Nova.
void UniverseState::burst() {
  const int side = laws.side;
  std::vector<float> occupancy(side * side);
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) occupancy[row * side + col] = field.occupied(row, col) ? 1 : 0;
  }
  cellsAtNova = field.population();
  const auto contrast =
      ripples(side, random, std::move(occupancy), address.pattern ? Imprint::ownPattern : Imprint::field);
  matter.emplace(laws, random, novaLattice(laws), crew).ripple(contrast);
  chronicle.add({Entry::Kind::nova});
}

void UniverseState::archive(Archive& archive) {
  field.archive(archive);
  scanner.archive(archive);
  archive.value(cellsAtNova);
  chronicle.archive(archive);
  if (field.flips() < novaMoment) return matter.reset();
  if (!matter) matter.emplace(laws, random, novaLattice(laws), crew);
  matter->archive(archive);
}

}  // namespace nullwell
