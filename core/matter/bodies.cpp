#include "matter/bodies.hpp"

#include <algorithm>
#include <cmath>

namespace nullwell {

namespace {

constexpr uint32_t heirTag = 1U << 31, gone = ~0U;

}  // namespace

Bodies::Bodies(int side, std::vector<Body> bodies)
    : torus_(side),
      cloudsPerBand_(std::min(bandRows, side) * side / cloudCells),
      bodies_(std::move(bodies)),
      records_(bodies_.size()),
      tickets_(bodies_.size()),
      ends_(side * side / cloudCells),
      bandStarts_(ends_.size() / cloudsPerBand_),
      bandTotals_(bandStarts_.size()),
      oldRowStarts_(side / 2 + 1) {
  for (uint32_t id = 0; id < bodies_.size(); ++id) bodies_[id].id = id;
  bodies_.resize(wholeBatches(static_cast<int>(bodies_.size())));
  unsorted_.resize(bodies_.size());
  destinations_.resize(bodies_.size());
  chunkSpeeds_.resize(chunks());
}

std::array<std::span<Body>, 2> Bodies::inBlock(Point at) {
  const int across = torus_.side / 2;
  const int corner = torus_.square(at, cloudLevel) & ~(across + 1);
  return {run(corner, corner + 2), run(corner + across, corner + across + 2)};
}

Body* Bodies::heirOf(uint32_t id) {
  uint32_t where = id < tickets_.size() ? tickets_[id].whereabouts : gone;
  while (where != gone && (where & heirTag) != 0) where = tickets_[where ^ heirTag].whereabouts;
  return where == gone ? nullptr : &bodies_[where];
}

void Bodies::noteMerged(uint32_t lost, const Body& heir) {
  tickets_[lost].whereabouts = heirTag | heir.id;
  tickets_[heir.id].whereabouts = &heir - bodies_.data();
}

void Bodies::remove(Body& body) {
  tickets_[body.id].whereabouts = gone;
  body.mass = body.gas = body.metals = 0;
}

std::pair<int, int> Bodies::chunkRange(int chunk) const {
  return {chunk * chunkSize, std::min((chunk + 1) * chunkSize, static_cast<int>(bodies_.size()))};
}

// A batch that straddles two bands goes with the first.
void Bodies::weigh(int band, Scales& scales) const {
  const int first = wholeBatches(static_cast<int>(bandStarts_[band]));
  const int end = wholeBatches(static_cast<int>(bandStarts_[band] + bandTotals_[band]));
  scales.add((end - first) / lanes, [bodies = bodies_.data() + first](int batch) {
    const Body* const four = bodies + batch * lanes;
    return std::pair(Movers::of(four), massesOf(four));
  });
}

void Bodies::kick(int chunk, const Kicks& kicks, float drag) {
  const auto [first, end] = chunkRange(chunk);
  Body* const bodies = &bodies_[first];
  Floats most(0);
  // Velocities are kicked as they lie, two bodies' to a vector.
  const auto kickTwo = [&, drag](Motion& a, Motion& b, Floats kick) {
    const Floats velocities =
        shuffled<2, 3, 6, 7>(std::bit_cast<Floats>(a), std::bit_cast<Floats>(b)) * drag + kick;
    const auto [forA, forB] = std::bit_cast<std::array<glm::vec2, 2>>(velocities);
    a.velocity = forA;
    b.velocity = forB;
    return velocities * velocities;
  };
  kicks.read((end - first) / lanes, [=](int i) { return Movers::of(bodies + i * lanes); },
             [&](int i, Floats x, Floats y) {
               Body* const four = bodies + i * lanes;
               const Floats front = kickTwo(four[0], four[1], shuffled<0, 4, 1, 5>(x, y));
               most =
                   xsimd::max(most, xsimd::max(front, kickTwo(four[2], four[3], shuffled<2, 6, 3, 7>(x, y))));
             });
  const auto squares = toArray(most);
  chunkSpeeds_[chunk] = std::sqrt(std::max(squares[0] + squares[1], squares[2] + squares[3]));
}

float Bodies::fastest() const {
  return chunks() == 0 ? 0 : std::ranges::max(std::span(chunkSpeeds_).first(chunks()));
}

void Bodies::archive(Archive& archive) {
  archive.array(bodies_);
  archive.array(records_);
  archive.array(tickets_);
  archive.array(ends_);
  archive.array(bandStarts_);
  archive.array(bandTotals_);
  archive.value(sorted_);
}

}  // namespace nullwell
