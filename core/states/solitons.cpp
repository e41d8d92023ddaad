// Solitons: lumps that keep their shape while they move at a steady velocity.

#include <algorithm>
#include <climits>
#include <optional>

#include "states/search.hpp"

namespace nullwell {
namespace {

constexpr int fewestLumpCells = 3, mostLumpCells = 32;
constexpr int mostLumps = 63;
constexpr int longestLag = (windowFrames - 1) / 3;  // flips
constexpr int extraReach = 2;                       // cells beyond one a flip

// In half cells, because the centres of boxes lie on those.
struct Offset {
  int rows, cols;

  [[nodiscard]] int squared() const { return rows * rows + cols * cols; }
};

class SolitonSearch {
 public:
  explicit SolitonSearch(Search& search) : search_(search), side_(search.history.side()) {
    search.lumps.clear();
  }

  void run() {
    const Range now = lumpsAt(0);
    if (now.end - now.first > mostLumps) return;
    for (int index = now.first; index < now.end; ++index) follow(lump(index));
  }

 private:
  struct Range {
    int first, end;
  };

  // By value: listing another frame may move them all.
  [[nodiscard]] Lump lump(int index) const { return search_.lumps[index]; }

  // A frame's lumps are listed only when asked for: most searches end within a few flips.
  Range lumpsAt(int back) {
    if (!listed_[back]) {
      const int first = static_cast<int>(search_.lumps.size());
      listLumps(search_.history.frame(back), back == 0 ? mostLumps + 1 : SIZE_MAX);
      listed_[back] = {first, static_cast<int>(search_.lumps.size())};
    }
    return *listed_[back];
  }

  void listLumps(const Cells& frame, size_t enough) {
    if (4 * frame.occupied.count() > side_ * side_) return;
    search_.flood.start(frame.occupied, fewestLumpCells);
    while (const Component* part = search_.lumps.size() < enough ? search_.flood.next() : nullptr) {
      if (part->cells > mostLumpCells || part->wraps) continue;
      const Box box = part->box();
      if (box.rows > tileSide || box.cols > tileSide || wasCarried(box)) continue;
      search_.lumps.push_back(
          {canonical({part->asTile(box), part->asTile(box, &frame.lit)}), box, part->cells});
    }
  }

  [[nodiscard]] bool wasCarried(const Box& box) const {
    for (int row = box.top; row < box.top + box.rows; ++row) {
      if (search_.history.carried(row)) return true;
    }
    return false;
  }

  // How far `now` lies from `then`, beyond `expected`, the short way round the torus.
  [[nodiscard]] Offset moved(const Box& then, const Box& now, Offset expected = {}) const {
    const auto shortest = [&](int halves) { return ((halves + side_) & (2 * side_ - 1)) - side_; };
    return {shortest(2 * (now.top - then.top) + now.rows - then.rows - expected.rows),
            shortest(2 * (now.left - then.left) + now.cols - then.cols - expected.cols)};
  }

  // Whether the same shape lay `stride` behind this lump, within half a cell on each axis.
  bool cameFrom(const Lump& now, int back, Offset stride) {
    const Range past = lumpsAt(back);
    for (int index = past.first; index < past.end; ++index) {
      if (lump(index).shape == now.shape && moved(lump(index).box, now.box, stride).squared() <= 2)
        return true;
    }
    return false;
  }

  void follow(const Lump& now) {
    for (int lag = 1; lag <= longestLag; ++lag) {
      const Range past = lumpsAt(lag);
      int nearest = INT_MAX;
      for (int index = past.first; index < past.end; ++index) {
        if (lump(index).shape == now.shape)
          nearest = std::min(nearest, moved(lump(index).box, now.box).squared());
      }
      if (nearest == 0) return;
      if (nearest < Offset{2, 0}.squared() || nearest > Offset{2 * (lag + extraReach), 0}.squared()) continue;
      // Equally near matches are all tried, so that no direction is favoured.
      for (int index = past.first; index < past.end; ++index) {
        const Offset stride = moved(lump(index).box, now.box);
        if (lump(index).shape != now.shape || stride.squared() != nearest || !glides(now, lag, stride))
          continue;
        search_.sightings.add(Family::soliton, {{"shape", leastShape(now, lag, stride)}}, now.box, now.cells,
                              {lag, 0.5 * stride.rows / lag, 0.5 * stride.cols / lag});
        return;
      }
    }
  }

  // Half the torus is as far one way as the other, so it has no direction.
  bool glides(const Lump& now, int lag, Offset stride) {
    return stride.rows != -side_ && stride.cols != -side_ &&
           cameFrom(now, 2 * lag, {2 * stride.rows, 2 * stride.cols}) &&
           cameFrom(now, 3 * lag, {3 * stride.rows, 3 * stride.cols});
  }

  // The least of the shapes that it takes through its period, so that the species does not depend on
  // which of them a scan meets. In each frame it is the nearest lump that travels with it.
  Tile leastShape(const Lump& now, int period, Offset stride) {
    Tile least = now.shape.occupied;
    for (int back = 1; back < period; ++back) {
      const Offset part{stride.rows * back / period, stride.cols * back / period};
      std::pair nearest(Offset{2 * tileSide, 0}.squared(), least);
      const Range past = lumpsAt(back);
      for (int index = past.first; index < past.end; ++index) {
        const std::pair candidate(moved(lump(index).box, now.box, part).squared(),
                                  lump(index).shape.occupied);
        if (candidate < nearest && cameFrom(lump(index), back + period, stride)) nearest = candidate;
      }
      least = std::min(least, nearest.second);
    }
    return least;
  }

  Search& search_;
  int side_;
  std::array<std::optional<Range>, windowFrames> listed_;
};

}  // namespace

void findSolitons(Search& search) { SolitonSearch(search).run(); }

}  // namespace nullwell
