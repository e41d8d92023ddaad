#include "bodies.hpp"

#include <bit>
#include <cstddef>
#include <utility>

namespace nullwell::view {
namespace {

using namespace glm;

constexpr float unitRadius = 0.5F;      // cells, of a body of mass 1; all are drawn equally dense
constexpr float leastDiscMass = 2;      // cells
constexpr float discsPerPoint = 0.12F;  // of the budget of points

// The budget of points, shared over what is in sight as if matter lay evenly, about a cell of mass a cell.
float pointsPerMass(const Stage& stage) {
  const vec2 seen = (stage.lens.high - stage.lens.low);
  return stage.detail.points / (seen.x * seen.y);
}

// The angle that ω = √(G·gk·m/r³) adds up to, since gk = (T/t)², for a body's rim.
float rimTurn(const FrameHeader& header, float time) {
  constexpr float earliest =
      1.F / 256;  // of the life: before the Nova's first moment, so the turn is positive
  return sqrt(header.dilutedG / pow(unitRadius, 3.F)) * header.time * log(time / (earliest * header.life));
}

}  // namespace

BodyPainter::BodyPainter() {
  glGenBuffers(1, &bodies_);
  glGenVertexArrays(1, &layout_);
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, bodies_);
  // NOLINTBEGIN(performance-no-int-to-ptr): GL takes offsets as pointers
  glVertexAttribIPointer(0, 4, GL_UNSIGNED_INT, sizeof(FrameBody), nullptr);
  glVertexAttribIPointer(1, 2, GL_UNSIGNED_INT, sizeof(FrameBody),
                         reinterpret_cast<void*>(offsetof(FrameBody, mass)));
  // NOLINTEND(performance-no-int-to-ptr)
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
  glBindVertexArray(0);
}

void BodyPainter::choose(const Stage& stage) {
  const FrameHeader& header = stage.frame.header;
  const float perMass = pointsPerMass(stage), turn = rimTurn(header, stage.uniforms.time);
  const float discMass = max(leastDiscMass, 1 / (perMass * discsPerPoint * 4));
  const float leastMass = min(discMass, 1 / perMass);
  const float mostPoints = 1 << (sizes - 1);
  float wanted = 0;
  chosen_.clear();
  for (const FrameBody& body : stage.frame.bodies) {
    const bool planet = (body.flags & FrameBody::planet) != 0;
    if (body.mass < leastMass && !planet) continue;
    const float radius = unitRadius * std::cbrt(body.mass);
    stage.forCopies(stage.offsetOf(body.x, body.y, body.drift), 2 * radius, [&](vec2 at) {
      const float share = body.starShare / 255.F;
      Swirl swirl{at,
                  radius,
                  (body.flags & FrameBody::clockwise) != 0 ? turn : -turn,
                  static_cast<float>(((body.id + (body.mergers << 24)) * 2654435761U) >> 14),
                  min(body.mass * perMass - 1, mostPoints),
                  (body.flags & FrameBody::metalFree) != 0 ? -share : share,
                  body.hottest == 0 ? 0 : exp2(body.hottest / FrameBody::hottestPerOctave - 4)};
      if (swirl.amount > 0) {
        chosen_.push_back(swirl);
        wanted += swirl.amount;
      }
      if (body.mass < discMass && !planet) return;
      swirl.amount = planet ? 1 : smoothstep(discMass - 1, 2 * discMass, body.mass);
      swirl.starShare = body.hottest == 0 ? 0 : share;
      swirl.hottest = planet ? 1 : 0;
      discs_.list.push_back(swirl);
    });
  }
  thinning_ = min(1.F, stage.detail.points / max(wanted, 1.F));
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
  const FrameHeader& header = stage.frame.header;
  grain_.use({repeats.x, pointsPerMass(stage) * header.sampleWeight, unitRadius,
              rimTurn(header, stage.uniforms.time)});
  glDrawArraysInstanced(GL_POINTS, 0, bodies.size(), repeats.x * repeats.y);
  glBindVertexArray(0);
}

// Sorts the swirls by size, so that one call draws all those of a size.
void BodyPainter::paintSwirls() {
  const auto sizeOf = [](const Swirl& swirl) {
    return std::bit_width(static_cast<unsigned>(ceil(swirl.amount)) - 1);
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
