// The unclassified state: large, ordered, still changing, never repeating, and no wave.

#include "states/masks.hpp"
#include "states/patches.hpp"
#include "states/search.hpp"

namespace nullwell {
namespace {

constexpr int narrowest = 8;  // cells, along its box's longer side
constexpr int patchesPerSpecies = 8;

// Leaves out the cells whose patches all equal those of a restless western neighbour. An ordered state
// is searched to its last cell, and the largest, which fill the field, are uniform along their rows.
void markTelling(Search& search, Plane& telling) {
  telling.clear();
  for (int back = 0; back < patternFrames; ++back) {
    addUnlike(telling, search.history.frame(back).occupied, 0, -1);
    addUnlike(telling, search.history.frame(back).lit, 0, -1);
  }
  spread(telling, search.scratch[1]);
  addUnlike(telling, search.rhythms.restless, 0, -1);
  for (int row = 0; row < telling.side(); ++row) telling.set(row, 0, true);
}

}  // namespace

void findUnclassified(Search& search) {
  Plane& telling = search.scratch[0];
  bool marked = false;
  search.flood.start(search.rhythms.restless, largeCells);
  while (const Component* part = search.flood.next()) {
    if (!std::exchange(marked, true)) markTelling(search, telling);
    const int patches = countPatches(*part, telling, search.history, patternFrames);
    if (patches > mostOrderedPatches) continue;
    // A region that has just died is ordered and restless too, but it no longer stirs.
    if (2 * part->countIn(search.rhythms.stirred) < part->cells) continue;
    if (2 * part->countIn(search.waveCells) >= part->cells) continue;
    if (const Box box = part->box(); std::max(box.rows, box.cols) < narrowest) continue;
    search.sightings.add(Family::unclassified,
                         {{"patches", patches / patchesPerSpecies}, {"octave", part->octave()}}, *part, {});
  }
}

}  // namespace nullwell
