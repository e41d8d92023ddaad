#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

namespace nullwell::cli {

// A square of linear light that wraps at its edges, as space does. Places and lengths are in pixels.
class Canvas {
 public:
  static constexpr int size = 1024;  // a pixel a cell at the largest side

  explicit Canvas(glm::vec3 background) : pixels_(size * size, background) {}

  glm::vec3& at(int x, int y) { return pixels_[(y & (size - 1)) * size + (x & (size - 1))]; }

  // Spreads this much light, in all, over a soft disc.
  void glow(glm::vec2 centre, float radius, glm::vec3 light);
  // A black disc with a bright rim.
  void eclipse(glm::vec2 centre, float radius, glm::vec3 rim);
  // Adds a blurred copy of the picture.
  void bloom(int radius, float strength);

  // Tone-mapped, as the bytes of a PNG file.
  [[nodiscard]] std::string png() const;

 private:
  template <class Paint>
  void around(glm::vec2 centre, float reach, Paint paint);

  std::vector<glm::vec3> pixels_;
};

}  // namespace nullwell::cli
