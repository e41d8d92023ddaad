#include "film.hpp"

#include "gl/canvas.hpp"

namespace nullwell::view {
namespace {

constexpr float mistTexel = 7;  // CSS pixels
constexpr int bloomShrink = 4;
constexpr float bloomKnee = 0.35F;    // light below this blooms little
constexpr float bloomSpread = 0.62F;  // the share of each level that comes from the wider ones

}  // namespace

void Film::openHaze(const Stage& stage) {
  haze_.open(glm::vec2(stage.pixels) * stage.detail.hazeScale);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Film::blur(const Target& from, Target& to, glm::ivec2 size, float reach, float opacity, float knee) {
  to.open(size);
  from.bind(Unit::source);
  blur_.fill({reach / glm::vec2(from.size()), opacity, knee});
}

void Film::lightHaze(const Stage& stage) {
  const glm::ivec2 coarse = stage.lens.canvas / mistTexel;
  const float spread = glm::clamp(glm::sqrt(stage.lens.pixelsPerCell / mistTexel), 0.4F, 1.5F);
  blur(haze_, mist_[0], glm::max(haze_.size() / 3, coarse), 1, 0);
  blur(mist_[0], mist_[1], coarse, 0.4F * mist_[0].size().x / glm::max(coarse.x, 1), 0);
  blur(mist_[1], mist_[2], coarse, spread, 0);
  blur(mist_[2], mist_[1], coarse, spread / 2, 0);
  hazeLight_.open(haze_.size());
  haze_.bind(Unit::source);
  mist_[1].bind(Unit::mist);
  glow_.fill({0.4F / glm::vec2(haze_.size()), 0, 0});
}

void Film::openLight(const Stage& stage, bool hazy) {
  glDisable(GL_BLEND);
  if (hazy) lightHaze(stage);
  light_.open(stage.pixels);
  hazy ? hazeLight_.stretchOver(light_) : glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_BLEND);
}

void Film::develop(const Stage& stage) {
  glDisable(GL_BLEND);
  blur(light_, bloom_[0], stage.pixels / bloomShrink, 1, 1, bloomKnee);
  for (size_t i = 1; i < bloom_.size(); ++i) blur(bloom_[i - 1], bloom_[i], bloom_[i - 1].size() / 2, 1, 1);
  glEnable(GL_BLEND);
  for (size_t i = bloom_.size() - 1; i > 0; --i) {
    blur(bloom_[i], bloom_[i - 1], bloom_[i - 1].size(), 0.6F, bloomSpread);
  }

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
