#pragma once

// Made-up frames for the scanner, which need obey no rule.

#include <functional>
#include <string_view>
#include <vector>

#include "states/scanner.hpp"

namespace nullwell::testing {

using Finds = std::vector<StateFind>;
using Movie = std::function<Cell(int flip, int row, int col)>;

// The finds of one family. Fails unless they are the same with the movie moved over the edges, and turned.
Finds watch(Family family, int side, const Movie& movie, int flips = 48);

// The same, while the frame drag carries one row at one flip.
Finds watchCarried(Family family, int side, const Movie& movie, int row, int carriedAt, int flips = 48);

// All that a field shows as it flips by its own rule.
Finds live(Field field, int flips, int threads = 1);
Finds only(Family family, Finds finds);
bool sameSpecies(const Finds& some, const Finds& others);
bool isOne(const Finds& finds, std::string_view species);

// Counted cell by cell, round the non-null cells.
int distinctPatches(const Cells& cells);

// An 8×8 block in the corner, with phases such that it shows this many patches.
Cells blockWithPatches(int side, int patches);

inline bool within(int row, int col, int rows, int cols) {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}
inline Cell litIf(bool occupied) { return occupied ? Cell::lit : Cell::null; }

// A cell that was `start` at flip 0, and has survived since.
inline Cell pulsing(Cell start, int flip) {
  if (start == Cell::null || flip % 2 == 0) return start;
  return start == Cell::lit ? Cell::dark : Cell::lit;
}

// The Thue-Morse sequence: no stretch of it comes three times running, so it has no period.
inline bool unrepeating(int index) { return __builtin_parity(index + 1024) != 0; }

}  // namespace nullwell::testing
