#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "gravity/mesh.hpp"
#include "matter/body.hpp"
#include "support/archive.hpp"
#include "support/crew.hpp"

namespace nullwell {

using Four = std::array<Body*, lanes>;

inline Floats massesOf(const Body& a, const Body& b, const Body& c, const Body& d) {
  return {a.mass, b.mass, c.mass, d.mass};
}
inline Floats massesOf(const Body* four) { return massesOf(four[0], four[1], four[2], four[3]); }

// A body, and the first that the sort put in its cell.
struct Cellmates {
  Body *first, *later;
};

// All bodies, kept in the row-major order of their clouds. So every pass streams through memory, a
// cloud is a span, and a band of rows is a task that shares no body with another.
class Bodies {
 public:
  static constexpr int bandRows = 16;

  // Ids are given in order. Nothing can be looked up until the first sort.
  Bodies(int side, std::vector<Body> bodies);

  [[nodiscard]] const Torus& torus() const { return torus_; }
  [[nodiscard]] int bands() const { return static_cast<int>(bandTotals_.size()); }
  [[nodiscard]] int bandOf(Point at) const { return torus_.square(at, cloudLevel) / cloudsPerBand_; }
  [[nodiscard]] int cloudsPerBand() const { return cloudsPerBand_; }

  // Spans may hold bodies that have gone. all() is padded with such to whole batches.
  [[nodiscard]] std::span<Body> all() { return bodies_; }
  [[nodiscard]] std::span<const Body> all() const { return bodies_; }
  [[nodiscard]] std::span<Body> inBand(int band) {
    return std::span(bodies_).subspan(bandStarts_[band], bandTotals_[band]);
  }
  [[nodiscard]] std::span<Body> inCloud(int cloud) { return run(cloud, cloud + 1); }

  // For each cloud, the index in all() at which its bodies end.
  [[nodiscard]] std::span<const uint32_t> cloudEnds() const { return ends_; }

  // Calls visit(span) for runs of bodies that between them hold all within `reach` cells.
  template <class Visit>
  void forEachRunNear(Point at, double reach, const Visit& visit) {
    const int across = torus_.side / 2;
    // In clouds, and a whole torus on, so that nothing is negative. Rounding errs toward a wider search.
    const glm::vec2 centre((torus_.cells(at) + Vector(torus_.side)) / 2.0);
    const float radius = static_cast<float>(std::min<double>(reach, torus_.side * 0.75) / 2) + 1e-3F;
    const int top = static_cast<int>(centre.y - radius);
    const int rows = std::min(static_cast<int>(centre.y + radius) - top + 1, across);
    for (int y = top; y < top + rows; ++y) {
      const float gap =
          rows == across ? 0 : std::max(0.0F, std::abs(static_cast<float>(y) + 0.5F - centre.y) - 0.5F);
      const float halfChord = std::sqrt(std::max(0.0F, radius * radius - gap * gap));
      const int first = static_cast<int>(centre.x - halfChord);
      const int count = std::min(static_cast<int>(centre.x + halfChord) - first + 1, across);
      const int row = (y & (across - 1)) * across, left = first & (across - 1),
                wrapped = left + count - across;
      visit(run(row + left, row + std::min(left + count, across)));
      if (wrapped > 0) visit(run(row, row + wrapped));
    }
  }

  // The same bodies, as visit(Four). Where a run does not come out even, `spare` fills in.
  template <class Visit>
  void forEachFourNear(Point at, double reach, Body& spare, const Visit& visit) {
    forEachRunNear(at, reach, [&](std::span<Body> bodies) {
      Body *first = bodies.data(), *const end = first + bodies.size();
      for (; end - first >= lanes; first += lanes) visit(Four{first, first + 1, first + 2, first + 3});
      const auto nth = [&](int i) { return first + i < end ? first + i : &spare; };
      if (first < end) visit(Four{first, nth(1), nth(2), &spare});
    });
  }

  // The two rows of clouds that make up a block.
  [[nodiscard]] std::array<std::span<Body>, 2> inBlock(Point at);

  [[nodiscard]] BodyRecord& record(uint32_t id) { return records_[id]; }
  [[nodiscard]] const BodyRecord& record(uint32_t id) const { return records_[id]; }

  // Of a body's gas, what is on the way to being a lot.
  [[nodiscard]] float& pending(uint32_t id) { return tickets_[id].pending; }
  [[nodiscard]] float pending(uint32_t id) const { return tickets_[id].pending; }

  // The body with this id, or the one that it merged into; null once it is in a well.
  [[nodiscard]] Body* heirOf(uint32_t id);
  void noteMerged(uint32_t lost, const Body& heir);
  void remove(Body& body);

  void weigh(int band, Scales& scales) const;

  // Tasks for a crew, which share out all bodies.
  [[nodiscard]] int chunks() const { return (static_cast<int>(bodies_.size()) + chunkSize - 1) / chunkSize; }

  void kick(int chunk, const Kicks& kicks, float drag);
  [[nodiscard]] float fastest() const;  // no body is faster, as of the last kick

  // Moves every body on, and restores the order. Each band is settled while it is still in the cache.
  using Settle = std::function<void(int band, int member, std::span<const Cellmates>)>;
  void driftAndSort(double flips, Crew& crew, const Settle& settle);

  void archive(Archive& archive);

 private:
  static constexpr int chunkSize = 4096;

  // By id. Cooling clouds add to `pending` every step, just after the sort has brought it into the cache.
  struct Ticket {
    uint32_t whereabouts;  // an index, an heir's id under a tag, or gone
    float pending;
  };
  struct Seating {
    std::vector<uint32_t> firstInCell;
    std::vector<Cellmates> cellmates;
  };

  // Never reads another band's ends, which its own task may be writing.
  [[nodiscard]] uint32_t startOf(int cloud) const {
    return (cloud & (cloudsPerBand_ - 1)) == 0 ? bandStarts_[cloud / cloudsPerBand_] : ends_[cloud - 1];
  }
  [[nodiscard]] std::span<Body> run(int firstCloud, int endCloud) {
    return {bodies_.data() + startOf(firstCloud), bodies_.data() + ends_[endCloud - 1]};
  }
  [[nodiscard]] std::pair<int, int> chunkRange(int chunk) const;
  void drift(int chunk, float flips);
  template <class Visit>
  void forEachArrival(int band, int reach, const Visit& visit) const;
  void countArrivals(int band, int reach);
  std::span<const Cellmates> placeArrivals(int band, int reach, Seating& seating);

  Torus torus_;
  int cloudsPerBand_;
  std::vector<Body> bodies_;
  std::vector<BodyRecord> records_;
  std::vector<Ticket> tickets_;
  std::vector<uint32_t> ends_;  // of each cloud's span
  std::vector<uint32_t> bandStarts_, bandTotals_;
  bool sorted_ = false;

  // Scratch.
  std::vector<Body> unsorted_;
  std::vector<uint32_t> destinations_;  // the cell that each unsorted body has drifted to, cloud by cloud
  std::vector<uint32_t> oldRowStarts_;  // of the rows of clouds before the sort
  std::vector<float> chunkSpeeds_;
  std::vector<Seating> seatings_;  // by crew member
};

}  // namespace nullwell
