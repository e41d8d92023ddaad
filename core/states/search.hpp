#pragma once

// The searches of one scan. Each reads the history and its rhythms, and adds to the sightings.

#include <array>
#include <vector>

#include "states/flood.hpp"
#include "states/history.hpp"
#include "states/rhythms.hpp"
#include "states/sightings.hpp"
#include "states/tiles.hpp"

namespace nullwell {

inline constexpr int largeCells =
    64;  // the least that a glass, a domain, a wave or an unclassified state has

// A small component of the non-null cells of one frame.
struct Lump {
  Shape shape;  // canonical
  Box box;
  int cells;
};

// One thread's view of a scan, with memory that it keeps from scan to scan.
struct Search {
  Search(const History& past, const Rhythms& measured, const std::vector<uint64_t>& reported)
      : history(past),
        rhythms(measured),
        sightings(past.side(), reported),
        flood(past.side()),
        waveCells(past.side()),
        scratch{waveCells, waveCells, waveCells, waveCells, waveCells} {}

  const History& history;
  const Rhythms& rhythms;
  Sightings sightings;
  Flood flood;
  Plane waveCells;  // of the waves that this thread has met
  std::array<Plane, 5> scratch;
  std::vector<Lump> lumps;
};

void findPulsesAndGlass(Search& search);
void findCondensatesAndWalls(Search& search);
void findOscillators(Search& search);  // breathers, time crystals and rotors
void findLattices(Search& search);     // stripes and crystals
void findSolitons(Search& search);
void findRevival(Search& search);

inline constexpr int waveAxes = 4;
void findWaves(Search& search, int axis);

// Needs the cells of all waves in search.waveCells.
void findUnclassified(Search& search);

}  // namespace nullwell
