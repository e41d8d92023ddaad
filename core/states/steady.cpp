// The families made of steady cells, which only pulse.

#include "states/masks.hpp"
#include "states/patches.hpp"
#include "states/search.hpp"

namespace nullwell {
namespace {

constexpr int fewestPulseCells = 4, fewestWallCells = 32;
constexpr int solidSide = 6;  // cells: the block that a condensate holds
constexpr Motion pulsing{.period = 2};

int meanNeighbours(const Component& component, const Plane& steady) {
  int inPatches = 0;
  for (const Piece& piece : component.pieces) {
    for (const Tile cells : neighbourhood(steady, piece.row, piece.col)) {
      inPatches += std::popcount(piece.cells & cells);
    }
  }
  return inPatches / component.cells - 1;
}

// Reports the condensates among the steady cells of one phase, and marks its large domains.
void findDomains(Search& search, Lanes phase, Plane& domains) {
  Plane &solid = search.scratch[0], &spare = search.scratch[1];
  const Plane &steady = search.rhythms.steady, &lit = search.history.frame(0).lit;
  compute(solid, [&](int index) { return load(steady, index) & (load(lit, index) ^ phase); });
  search.flood.start(solid, solidSide * solidSide);
  keepCorners(solid, solidSide, solidSide, spare);
  domains.clear();
  while (const Component* domain = search.flood.next()) {
    if (domain->cells >= largeCells) domain->addTo(domains);
    if (!domain->meets(solid)) continue;
    search.sightings.add(Family::condensate, {{"octave", domain->octave()}, {"wraps", domain->wraps}},
                         *domain, pulsing);
  }
}

}  // namespace

void findPulsesAndGlass(Search& search) {
  const Plane& steady = search.rhythms.steady;
  Plane& disturbed = search.scratch[0] = search.rhythms.fitful;
  spread(disturbed, search.scratch[1]);
  search.flood.start(steady, fewestPulseCells);
  while (const Component* part = search.flood.next()) {
    if (part->cells < largeCells) {
      if (!part->meets(disturbed)) search.sightings.add(Family::pulse, {formOf(*part)}, *part, pulsing);
    } else if (countPatches(*part, steady, search.history, 1) > mostOrderedPatches) {
      search.sightings.add(Family::glass,
                           {{"octave", part->octave()}, {"neighbours", meanNeighbours(*part, steady)}}, *part,
                           pulsing);
    }
  }
}

void findCondensatesAndWalls(Search& search) {
  auto& [nearLit, spare, lit, dark, nearDark] = search.scratch;
  findDomains(search, noCells(), lit);
  findDomains(search, allCells(), dark);
  spread(nearLit = lit, spare);
  spread(nearDark = dark, spare);
  compute(spare, [&](int index) {
    return (load(lit, index) & load(nearDark, index)) | (load(dark, index) & load(nearLit, index));
  });
  search.flood.start(spare, fewestWallCells);
  while (const Component* wall = search.flood.next()) {
    search.sightings.add(Family::wall, {{"octave", wall->octave()}, {"wraps", wall->wraps}}, *wall, pulsing);
  }
}

}  // namespace nullwell
