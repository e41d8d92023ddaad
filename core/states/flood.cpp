#include "states/flood.hpp"

#include <array>

#include "field/lanes.hpp"
#include "states/tiles.hpp"

namespace nullwell {
namespace {

// A component that crosses a band of tiles leaves at least 4 cells in one of them. One that crosses
// none lies in 2×2 tiles, so with 13 cells it does too. Floods for those need not start from specks.
constexpr int crowdedTile = 4, crowdingComponent = 13;

// Three perfect shuffles of bytes turn 8 rows of 128 cells into 16 tiles.
void cutIntoTiles(const Plane& mask, Tile* tiles) {
  using Bytes = Batch<uint8_t>;
  const VectorGrid grid(mask);
  const uint64_t* words = mask.words().data();
  for (int top = 0; top < grid.count; top += tileSide * grid.perRow) {
    for (int across = 0; across < grid.perRow; ++across) {
      std::array<Bytes, tileSide> lines;
      for (int line = 0; line < tileSide; ++line) {
        lines[line] = xsimd::bitwise_cast<uint8_t>(load(words, top + line * grid.perRow + across));
      }
      for (int round = 0; round < 3; ++round) {
        const auto before = lines;
        for (int pair = 0; pair < 4; ++pair) {
          lines[2 * pair] = xsimd::zip_lo(before[pair], before[pair + 4]);
          lines[2 * pair + 1] = xsimd::zip_hi(before[pair], before[pair + 4]);
        }
      }
      for (int line = 0; line < tileSide; ++line) {
        store(tiles, top + across * tileSide + line, xsimd::bitwise_cast<uint64_t>(lines[line]));
      }
    }
  }
}

Tile floodTile(Tile wet, Tile within) {
  for (Tile before = 0; wet != before;) {
    before = spreadSideways(spreadUpAndDown(wet)) & within;
    wet = spreadSideways(spreadUpAndDown(before)) & within;
  }
  return wet;
}

}  // namespace

Flood::Flood(int side)
    : side_(side),
      rowShift_(std::countr_zero(static_cast<unsigned>(std::max(side, Plane::vectorBits) / tileSide))),
      dry_(side / tileSide << rowShift_),
      lastPiece_(dry_.size()) {}

void Flood::start(const Plane& mask, int fewest) {
  cutIntoTiles(mask, dry_.data());
  fewest_ = fewest;
  cursor_ = 0;
}

const Component* Flood::next() {
  const int seedCells = fewest_ >= crowdingComponent ? crowdedTile : 1;
  const int end = static_cast<int>(dry_.size());
  const Tile* dry = dry_.data();
  for (int tile = cursor_; tile < end; ++tile) {
    while (std::popcount(dry[tile]) >= seedCells) {
      const int col = tileSide * (tile & ((1 << rowShift_) - 1));
      if (col >= side_) break;  // a narrow plane's repeats
      fillFrom(tileSide * (tile >> rowShift_), col, firstCell(dry[tile]));
      cursor_ = tile;
      if (component_.cells >= fewest_) return &component_;
    }
  }
  return nullptr;
}

// Breadth first, so that a tile is mostly reached on one lap and keeps one piece.
void Flood::fillFrom(int row, int col, Tile seed) {
  component_.pieces.clear();
  component_.cells = 0;
  component_.wraps = false;
  earlierPiece_.clear();
  reach(row, col, seed);
  while (!nextFront_.empty()) {
    front_.swap(nextFront_);
    nextFront_.clear();
    for (const Piece& from : front_) {
      const Tile tall = spreadUpAndDown(from.cells), wide = spreadSideways(from.cells);
      const auto reachAt = [&](int down, int right, Tile touched) {
        if (touched) reach(from.row + down * tileSide, from.col + right * tileSide, touched);
      };
      reachAt(0, -1, (tall & firstColumn) << 7);
      reachAt(0, 1, (tall & lastColumn) >> 7);
      reachAt(-1, 0, wide << 56);
      reachAt(1, 0, wide >> 56);
      reachAt(-1, -1, from.cells << 63);
      reachAt(-1, 1, (from.cells >> 7 & 1) << 56);
      reachAt(1, -1, (from.cells >> 56 & 1) << 7);
      reachAt(1, 1, from.cells >> 63);
    }
  }
}

void Flood::reach(int row, int col, Tile touched) {
  const int tile = tileAt(row, col);
  if (component_.wraps && !(touched & dry_[tile])) return;
  std::vector<Piece>& pieces = component_.pieces;
  // lastPiece_ is never cleared: an entry counts only if it leads back to its tile.
  int last = lastPiece_[tile];
  if (last >= std::ssize(pieces) || tileAt(pieces[last].row, pieces[last].col) != tile) last = -1;
  int own = -1;
  for (int index = last; index >= 0; index = earlierPiece_[index]) {
    if (pieces[index].row == row && pieces[index].col == col) {
      own = index;
    } else if (pieces[index].cells & touched) {
      component_.wraps = true;
    }
  }
  const Tile wet = floodTile(touched & dry_[tile], dry_[tile]);
  if (!wet) return;
  dry_[tile] ^= wet;
  component_.cells += std::popcount(wet);
  nextFront_.push_back({row, col, wet});
  if (own >= 0) {
    pieces[own].cells |= wet;
  } else {
    lastPiece_[tile] = static_cast<int>(pieces.size());
    earlierPiece_.push_back(last);
    pieces.push_back({row, col, wet});
  }
}

}  // namespace nullwell
