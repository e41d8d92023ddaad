#pragma once

#include <optional>

#include "camera.hpp"
#include "universe/frame.hpp"

namespace nullwell::view {

// Where something of a frame is, in cells, `blend` of the way through the frame's step.
template <class Thing>
glm::dvec2 placeOf(const Thing& thing, double side, double blend) {
  return glm::dvec2(thing.x, thing.y) * (side * 0x1p-32) -
         glm::dvec2(thing.drift.x, thing.drift.y) * ((1 - blend) / FrameDrift::perCell);
}

// Steers the camera: by the page's gestures, after a body or a well, and down to a horizon.
class Pilot {
 public:
  Camera camera;

  void pan(glm::vec2 pixels);
  void zoomAt(glm::vec2 pixel, float factor);
  void home(bool flat);
  void flyTo(glm::dvec2 place, float span);

  void followBody(const Frame& frame, uint32_t id, float span);
  bool followWell(const Frame& frame, uint32_t id, float span);
  void release();
  bool dive(const Frame& frame, uint32_t id);
  void surface();

  void findSubject(const Frame& frame);  // in each new frame
  void track(float side, float blend);

  [[nodiscard]] bool following() const { return body_ || well_; }
  [[nodiscard]] bool followingBody() const { return body_.has_value(); }
  [[nodiscard]] bool diving() const { return diveStarted_ || nearness() > 0; }
  [[nodiscard]] const std::optional<FrameWell>& well() const { return well_; }
  [[nodiscard]] float nearness() const;  // 0 to 1: how far the followed well's close-up has taken over
  [[nodiscard]] float progress() const;

 private:
  [[nodiscard]] float surfaceSpan() const;
  void approach(glm::dvec2 place, float span);

  std::optional<FrameBody> body_;
  std::optional<FrameWell> well_;
  float blend_ = 1;
  bool diveStarted_ = false;
  float spanBeforeDive_ = 0, tiltBeforeDive_ = Camera::homeTilt;
};

}  // namespace nullwell::view
