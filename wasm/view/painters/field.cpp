#include "field.hpp"

#include <utility>

namespace nullwell::view {
namespace {

constexpr float restSeconds = 0.4F;  // a field unchanged for this long is not flashing, and may show at once
constexpr float settledSeconds = 1.1F;  // by when it has
constexpr float longestStep = 0.1F;     // seconds: a slow frame must not let a strobe through
constexpr int torusQuads = 72;

}  // namespace

bool FieldPainter::settle(const Stage& stage) {
  const int side = stage.frame.header.side;
  blank_ |= shown_[0].size().x != side;
  if (std::exchange(fresh_, false)) {
    // The tone plane follows the occupied one in the frame.
    planes_.upload(Unit::source, {Frame::planeWords(side) / side, 2 * side}, stage.frame.occupied.data());
    const bool flipped = std::exchange(flip_, stage.frame.header.flip) != stage.frame.header.flip;
    blank_ |= !flipped && stage.frame.header.phase == Phase::data && flip_ == 0;  // a start being painted
    if (flipped) unchangedFor_ = 0;
  }
  if (!blank_ && unchangedFor_ > settledSeconds) return false;
  unchangedFor_ = blank_ ? INFINITY : unchangedFor_ + stage.seconds;

  glDisable(GL_BLEND);
  if (blank_) shown_[0].open(glm::ivec2(side));
  std::swap(shown_[0], shown_[1]);
  shown_[0].open(glm::ivec2(side));
  shown_[1].bind(Unit::cells);
  planes_.bind(Unit::source);
  const bool finish = unchangedFor_ > settledSeconds;
  settle_.fill({std::min(stage.seconds, longestStep), unchangedFor_ > restSeconds, finish, blank_});
  blank_ = false;

  glow_.open(glm::ivec2(std::clamp(side, 32, 256)));
  shown_[0].bind(Unit::cells);
  glGenerateMipmap(GL_TEXTURE_2D);
  halo_.fill();
  glEnable(GL_BLEND);
  return true;
}

void FieldPainter::paint(const Stage& stage) {
  shown_[0].bind(Unit::cells);
  glow_.bind(Unit::halo);
  const int quads = stage.lens.roll > 0 ? torusQuads : 1;
  field_.use({quads, 0, 0, 0});
  grid_.draw(quads);
}

}  // namespace nullwell::view
