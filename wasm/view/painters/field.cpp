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
  const FrameHeader& header = stage.frame.header;
  const glm::ivec2 size(header.side);
  const bool fresh = std::exchange(fresh_, false), jumped = std::exchange(jumped_, false);
  // The tone plane follows the occupied one in the frame.
  if (fresh)
    planes_.upload(Unit::source, {Frame::planeWords(size.x) / size.x, 2 * size.y},
                   stage.frame.occupied.data());
  if (std::exchange(flip_, header.flip) != header.flip || jumped) unchangedFor_ = 0;

  // A jump in time shows at once, unless jumps come fast enough to strobe. So does a start being painted.
  sinceJump_ += stage.seconds;
  const bool cut =
      shown_[0].size() != size || (fresh && header.flip == 0) || (jumped && sinceJump_ > restSeconds);
  if (jumped) sinceJump_ = 0;
  if (!cut && unchangedFor_ > settledSeconds) return false;
  unchangedFor_ = cut ? INFINITY : unchangedFor_ + stage.seconds;

  glDisable(GL_BLEND);
  if (cut) shown_[0].open(size);
  std::swap(shown_[0], shown_[1]);
  shown_[0].open(size);
  shown_[1].bind(Unit::cells);
  planes_.bind(Unit::source);
  settle_.fill(
      {std::min(stage.seconds, longestStep), unchangedFor_ > restSeconds, unchangedFor_ > settledSeconds, 0});

  glow_.open(glm::clamp(size, 32, 256));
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
  const Uniforms& shown = stage.uniforms;
  const bool faint = shown.burst == 1 && shown.lateField < 1 && shown.outline.z == 0;
  (faint ? faintField_ : field_).use({quads, 0, 0, 0});
  grid_.draw(quads);
}

}  // namespace nullwell::view
