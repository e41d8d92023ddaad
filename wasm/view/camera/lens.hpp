#pragma once

#include <glm/glm.hpp>
#include <optional>

namespace nullwell::view {

// Where the camera stands. Doubles hold the target, and all else is drawn as an offset from it, so floats
// stay exact enough at any zoom.
struct Pose {
  glm::dvec2 target;  // cells
  float span;         // cells across the canvas's shorter side, at the target
  float yaw, tilt;    // radians; no tilt looks straight down
  float torus;        // 0 for the sheet, 1 for the torus
};

// The shortest way round the torus that is equal to `offset`.
inline glm::dvec2 wrapped(glm::dvec2 offset, double side) {
  return offset - side * glm::round(offset / side);
}

// A pose as seen on a canvas: maps offsets from the target, in cells, to pixels and back.
class Lens {
 public:
  Lens(const Pose& pose, glm::vec2 canvas, float side);

  [[nodiscard]] std::optional<glm::vec2> project(glm::vec2 offset) const;
  [[nodiscard]] std::optional<glm::vec2> offsetAt(glm::vec2 pixel) const;

  Pose pose;
  glm::vec2 canvas;  // CSS pixels
  float side;
  float pixelsPerCell;  // at the target
  float alone;          // 1 once the repeats have faded, which they do before the sheet rolls up
  float roll;           // 0 flat, 1 a closed torus
  float distance;       // cells, from the eye to what it looks at
  float reach;          // cells from the target, at which the sheet has faded out
  glm::vec3 right, up, back, eye;
  glm::mat4 toClip;     // w is 1 at `distance`
  glm::vec2 low, high;  // the box of offsets that may be in sight

 private:
  [[nodiscard]] glm::vec3 rayThrough(glm::vec2 pixel) const;
  [[nodiscard]] glm::vec3 toScreen(glm::vec2 offset) const;
  [[nodiscard]] std::optional<glm::vec2> offsetOnTorus(glm::vec2 pixel) const;
  void findFootprint();
};

}  // namespace nullwell::view
