#pragma once

#include <glm/glm.hpp>

#include "lens.hpp"

namespace nullwell::view {

// A number that eases to its goal.
class Glide {
 public:
  void go(float goal, float seconds);
  void shift(float by) { from_ += by, goal_ += by; }
  bool advance(float seconds);  // whether it moved
  [[nodiscard]] float value() const;
  [[nodiscard]] float goal() const { return goal_; }

 private:
  float from_ = 0, goal_ = 0, progress_ = 1, pace_ = 0;
};

// How the pose changes: at once under the hand, and by gliding otherwise.
class Camera {
 public:
  [[nodiscard]] Lens lens() const;
  [[nodiscard]] float span() const { return glm::exp(logSpan_.value()); }
  [[nodiscard]] float goalSpan() const { return glm::exp(logSpan_.goal()); }
  [[nodiscard]] float rush() const { return rush_; }  // e-folds of zoom a second, lately
  [[nodiscard]] glm::dvec2 anchor() const { return anchor_; }

  void setSide(float side);
  void setCanvas(glm::vec2 size);
  void setReducedMotion(bool reduced) { tempo_ = reduced ? 0 : 1; }
  void setTorus(bool torus);

  void pan(glm::vec2 pixels);
  void orbit(glm::vec2 pixels);
  void zoomAt(glm::vec2 pixel, float factor, float leastSpan);
  void zoom(float factor, float leastSpan);

  void home(bool flat);
  void glideTo(glm::dvec2 place);
  void carryTo(glm::dvec2 place) { anchor_ = place; }  // with a subject, and so without a glide
  void glideSpan(float span, float seconds);
  void scaleSpan(float factor);  // with what is looked at, so that nothing seems to move
  void glideTilt(float tilt, float seconds) { tilt_.go(tilt, seconds * tempo_); }

  bool advance(float seconds);  // whether it moved

  static constexpr float glideSeconds = 1.1F;
  static constexpr float homeTilt = 0.36F;  // radians
  static constexpr float mostTilt = 1.42F;

 private:
  enum class Framing { own, whole, flat };

  [[nodiscard]] float homeSpan() const;
  void reframe(float seconds);

  glm::vec2 canvas_{1};
  float side_ = 0;
  float tempo_ = 1;
  float lastLogSpan_ = 0, rush_ = 0;
  Framing framing_ = Framing::whole;
  glm::dvec2 anchor_{};  // where the target is bound
  glm::dvec2 lag_{};     // from there to the target
  Glide logSpan_, yaw_, tilt_, torus_;
};

}  // namespace nullwell::view
