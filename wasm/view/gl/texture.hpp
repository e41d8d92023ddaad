#pragma once

#include <GLES3/gl3.h>

#include <glm/vec2.hpp>
#include <vector>

#include "program.hpp"

namespace nullwell::view {

// Texels that the CPU fills, and that shaders fetch one by one.
class DataTexture {
 public:
  DataTexture(GLenum storage, GLenum format, GLenum type) : storage_(storage), format_(format), type_(type) {}

  void upload(Unit unit, glm::ivec2 size, const void* texels);
  void bind(Unit unit) const;

 private:
  GLenum storage_, format_, type_;
  GLuint id_ = 0;
  glm::ivec2 room_{};
};

// Records of eight floats, which a vertex shader fetches by its own number: unlike instances of a few
// vertices each, that is quick on every driver.
template <class Sprite>
class Sprites {
 public:
  static_assert(sizeof(Sprite) == 8 * sizeof(float));

  std::vector<Sprite> list;

  // Gives how many there are.
  int upload() {
    constexpr int perRow = 512;  // as in common.glsl
    const int count = list.size();
    if (count == 0) return 0;
    const int rows = (count + perRow - 1) / perRow;
    list.resize(rows * perRow);
    texture_.upload(Unit::sprites, {2 * perRow, rows}, list.data());
    list.clear();
    return count;
  }

  void drawQuads(Program& program, glm::vec4 args = {}) {
    const int count = upload();
    if (count == 0) return;
    program.use(args);
    glDrawArrays(GL_TRIANGLES, 0, 6 * count);
  }

 private:
  DataTexture texture_{GL_RGBA32F, GL_RGBA, GL_FLOAT};
};

// A picture of high dynamic range, to draw into and then to sample.
class Target {
 public:
  enum Kind { screen, torus };  // a torus repeats, and has mipmaps

  explicit Target(Kind kind = screen) : kind_(kind) {}

  // Directs drawing here. A new size blanks the picture.
  void open(glm::ivec2 size);
  void bind(Unit unit) const;
  void stretchOver(const Target& open) const;
  [[nodiscard]] glm::ivec2 size() const { return size_; }

 private:
  Kind kind_;
  GLuint texture_ = 0, framebuffer_ = 0;
  glm::ivec2 size_{};
};

}  // namespace nullwell::view
