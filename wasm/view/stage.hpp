#pragma once

#include <glm/glm.hpp>

#include "camera/lens.hpp"
#include "quality.hpp"
#include "universe/frame.hpp"

namespace nullwell::view {

// The shaders' uniform block: the same text declares it here and there.
struct alignas(16) Uniforms {
  using mat4 = glm::mat4;
  using vec4 = glm::vec4;
  using vec2 = glm::vec2;
  using uvec2 = glm::uvec2;
#include "shaders/uniforms.glsl"
};

// All that the painters need to know for one picture.
struct Stage {
  const Frame& frame;
  const Lens& lens;
  const Detail& detail;
  Uniforms uniforms;
  glm::ivec2 pixels;  // of the canvas
  float seconds;      // since the last picture

  // From the target to the nearest repeat of a place of the frame. Fixed point wraps by itself, and exactly.
  [[nodiscard]] glm::vec2 offsetOf(uint32_t x, uint32_t y, FrameDrift drift = {}) const {
    const glm::vec2 fixed(static_cast<int32_t>(x - uniforms.target.x),
                          static_cast<int32_t>(y - uniforms.target.y));
    return fixed * (lens.side * 0x1p-32F) - glm::vec2(drift.x, drift.y) * uniforms.rewind;
  }

  // Visits each repeat of something that reaches `margin` from `offset` and may be in sight.
  template <class Visit>
  void forRepeats(glm::vec2 offset, glm::vec2 margin, Visit visit) const {
    const glm::vec2 last = lens.high + margin;
    const glm::vec2 first = offset + lens.side * glm::ceil((lens.low - margin - offset) * (1 / lens.side));
    for (glm::vec2 at = first; at.y < last.y; at.y += lens.side) {
      for (at.x = first.x; at.x < last.x; at.x += lens.side) visit(at);
    }
  }

  // The same for a thing that is drawn whole or not at all, and so only once on the torus.
  template <class Visit>
  void forCopies(glm::vec2 offset, float radius, Visit visit) const {
    forRepeats(offset, glm::vec2(lens.roll > 0 ? 0 : radius), visit);
  }
};

}  // namespace nullwell::view
