#include "bodies.hpp"

#include <bit>
#include <cstddef>
#include <utility>

namespace nullwell::view {
namespace {

using namespace glm;
#include "shaders/sizes.glsl"

constexpr float leastDiscMass = 2;  // cells
// These bound the CPU's work: as many swirls and discs would be listed if all bodies had the least mass.
constexpr float mostSwirls = 24e3F, mostDiscs = 36e3F;
constexpr float discsPerPoint = 0.5F;  // of the budget of points, where that is less

// The angle that ω = √(G·gk·m/r³) adds up to at a body's rim, given that gk = (T/t)².
float rimTurn(const FrameHeader& header, float time) {
  constexpr float earliest = 1.F / 256;  // of the life: before the Nova, so that the turn is positive
  return sqrt(header.dilutedG / pow(unitRadius, 3.F)) * header.time * log(time / (earliest * header.life));
}

}  // namespace

BodyPainter::BodyPainter() {
  glGenBuffers(1, &bodies_);
  glGenVertexArrays(1, &layout_);
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, bodies_);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers
  const auto* const traits = reinterpret_cast<void*>(offsetof(FrameBody, mass));
  glVertexAttribIPointer(0, 4, GL_UNSIGNED_INT, sizeof(FrameBody), nullptr);
  glVertexAttribIPointer(1, 2, GL_UNSIGNED_INT, sizeof(FrameBody), traits);
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
  glBindVertexArray(0);
}

void BodyPainter::choose(const Stage& stage) {
  // The budgets are shared out as if matter lay evenly, about a cell of mass to a cell.
  const vec2 seen = stage.lens.high - stage.lens.low;
  const float seenMass = seen.x * seen.y, budget = stage.detail.points;
  const float discMass = max(leastDiscMass, seenMass / min(mostDiscs, discsPerPoint * budget));
  pointsPerMass_ = budget / seenMass;
  grainPoints_ = max(budget / mostSwirls, 1.F);
  turn_ = rimTurn(stage.frame.header, stage.uniforms.time);

  const float leastMass = min(discMass, grainPoints_ / pointsPerMass_);
  float wanted = 0;
  chosen_.clear();
  for (const FrameBody& body : stage.frame.bodies) {
    const bool planet = (body.flags & FrameBody::planet) != 0;
    if (body.mass < leastMass && !planet) continue;
    const float points = std::min<float>(body.mass * pointsPerMass_ - grainPoints_, 1 << (sizes - 1));
    const float share = body.hottest == 0 ? 0 : body.starShare / 255.F;
    const float turn = (body.flags & FrameBody::clockwise) != 0 ? turn_ : -turn_;
    const auto seed = static_cast<float>(((body.id + (body.mergers << 24)) * 2654435761U) >> 14);
    const float reach = 1 + 2 * unitRadius * std::sqrt(body.mass);  // ample, and quicker than a cube root
    stage.forCopies(stage.offsetOf(body.x, body.y, body.drift), reach, [&](vec2 at) {
      if (points > 0) {
        const float signedShare = (body.flags & FrameBody::metalFree) != 0 ? -share : share;
        chosen_.push_back({at, body.mass, turn, seed, points, signedShare, static_cast<float>(body.hottest)});
        wanted += points;
      }
      if (body.mass < discMass && !planet) return;
      const float light = planet ? 1 : std::min((body.mass + 1) / discMass - 1, 1.F);
      discs_.list.push_back({at, body.mass, turn, seed, light, share, planet ? 1.F : 0.F});
    });
  }
  thinning_ = min(1.F, budget / max(wanted, 1.F));
}

void BodyPainter::paintDiscs() { discs_.drawQuads(disc_); }

void BodyPainter::paintPoints(const Stage& stage) {
  paintGrains(stage);
  paintSwirls();
}

void BodyPainter::paintGrains(const Stage& stage) {
  const auto bodies = stage.frame.bodies;
  glBindVertexArray(layout_);
  if (std::exchange(fresh_, false))
    glBufferData(GL_ARRAY_BUFFER, bodies.size_bytes(), bodies.data(), GL_STREAM_DRAW);
  const ivec2 repeats = ceil((stage.lens.high - stage.lens.low) / stage.lens.side);
  grain_.use({repeats.x, pointsPerMass_ * stage.frame.header.sampleWeight, grainPoints_, turn_});
  glDrawArraysInstanced(GL_POINTS, 0, bodies.size(), repeats.x * repeats.y);
  glBindVertexArray(0);
}

// Sorts the swirls by size, so that one call draws all those of a size.
void BodyPainter::paintSwirls() {
  const auto sizeOf = [](const Swirl& swirl) {
    return std::bit_width(static_cast<unsigned>(std::ceil(swirl.amount)) - 1);
  };
  std::array<int, sizes + 1> first{};
  for (Swirl& swirl : chosen_) {
    swirl.amount *= thinning_;
    ++first[sizeOf(swirl) + 1];
  }
  for (int size = 0; size < sizes; ++size) first[size + 1] += first[size];
  auto next = first;
  swirls_.list.resize(chosen_.size());
  for (const Swirl& swirl : chosen_) swirls_.list[next[sizeOf(swirl)]++] = swirl;
  swirls_.upload();
  for (int size = 0; size < sizes; ++size) {
    if (first[size + 1] == first[size]) continue;
    swirl_.use({first[size], size, 0, 0});
    glDrawArrays(GL_POINTS, 0, (first[size + 1] - first[size]) << size);
  }
}

}  // namespace nullwell::view
