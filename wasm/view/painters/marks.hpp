#pragma once

#include <vector>

#include "camera/pilot.hpp"
#include "gl/texture.hpp"
#include "shaders.hpp"
#include "stage.hpp"

namespace nullwell::view {

// What the page has asked to have pointed out, in cells.
struct Marks {
  glm::vec2 outlineCorner{}, outlineSize{};
  std::vector<glm::vec2> trace;  // as (row, column), oldest first
  float hillRadius = 0;
};

// Lines over the finished picture: the page's marks, and the two radii of a well in close-up.
class MarkPainter {
 public:
  void paint(const Stage& stage, const Marks& marks, const Pilot& pilot);

 private:
  struct Segment {
    glm::vec2 from, to;  // pixels
    glm::vec4 colour;
  };

  void addLine(const Lens& lens, glm::vec2 from, glm::vec2 to, glm::vec4 colour);
  void addOutline(const Lens& lens, const Marks& marks);
  void addTrace(const Lens& lens, const Marks& marks, bool endsAtTarget, glm::dvec2 subject);
  void addRing(glm::vec2 middle, float radius, glm::vec4 colour);

  Program line_{shaders::lines};
  Sprites<Segment> segments_;
};

}  // namespace nullwell::view
