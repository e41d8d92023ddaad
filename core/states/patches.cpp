#include "states/patches.hpp"

#include <algorithm>
#include <array>

#include "states/tiles.hpp"

namespace nullwell {

int countPatches(const Component& component, const Plane& among, const History& history, int frames) {
  std::array<uint32_t, mostOrderedPatches> seen{};
  int count = 0;
  for (const Piece& piece : component.pieces) {
    const Tile centres = piece.cells & among.tile(piece.row, piece.col);
    for (int back = 0; centres && back < frames; ++back) {
      const auto occupied = neighbourhood(history.frame(back).occupied, piece.row, piece.col);
      const auto lit = neighbourhood(history.frame(back).lit, piece.row, piece.col);
      // Each round reads one cell's patch and strikes off every cell that shares it.
      for (Tile left = centres; left;) {
        const int cell = std::countr_zero(left);
        uint32_t patch = 0;
        Tile unlike = 0;
        for (int place = 0; place < 9; ++place) {
          const Tile isOccupied = occupied[place] >> cell & 1, isLit = lit[place] >> cell & 1;
          patch = 3 * patch + isOccupied + isLit;
          unlike |= (occupied[place] ^ -isOccupied) | (lit[place] ^ -isLit);
        }
        left &= unlike;
        if (std::find(seen.begin(), seen.begin() + count, patch) != seen.begin() + count) continue;
        if (count == mostOrderedPatches) return count + 1;
        seen[count++] = patch;
      }
    }
  }
  return count;
}

}  // namespace nullwell
