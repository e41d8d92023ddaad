#include "film.hpp"

#include "gl/canvas.hpp"

namespace nullwell::view {
namespace {

constexpr int bloomShrink = 4;
constexpr float bloomSpread = 0.62F;  // the share of each level that comes from the wider ones

}  // namespace

void Film::openHaze(const Stage& stage) {
  haze_.open(glm::vec2(stage.pixels) * stage.detail.hazeScale);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Film::openLight(const Stage& stage, bool hazy) {
  light_.open(stage.pixels);
  haze_.bind(Unit::haze);
  if (!hazy) return glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_BLEND);
  glow_.fill({1.F / glm::vec2(haze_.size()), 0, 0});
  glEnable(GL_BLEND);
}

void Film::develop(const Stage& stage) {
  const auto blur = [&](const Target& from, Target& to, glm::ivec2 size, float reach, float opacity) {
    to.open(size);
    from.bind(Unit::source);
    blur_.fill({reach / glm::vec2(from.size()), opacity, 0});
  };
  glDisable(GL_BLEND);
  blur(light_, bloom_[0], stage.pixels / bloomShrink, 1, 1);
  for (size_t i = 1; i < bloom_.size(); ++i) blur(bloom_[i - 1], bloom_[i], bloom_[i - 1].size() / 2, 1, 1);
  glEnable(GL_BLEND);
  for (size_t i = bloom_.size() - 1; i > 0; --i)
    blur(bloom_[i], bloom_[i - 1], bloom_[i - 1].size(), 0.6F, bloomSpread);

  if (stage.pixels != canvas_) resizeCanvas(canvas_ = stage.pixels);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, canvas_.x, canvas_.y);
  light_.bind(Unit::source);
  bloom_[0].bind(Unit::bloom);
  glDisable(GL_BLEND);
  develop_.fill();
  glEnable(GL_BLEND);
}

}  // namespace nullwell::view
