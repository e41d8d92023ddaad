#pragma once

#include <GLES3/gl3.h>

#include <glm/vec4.hpp>

namespace nullwell::view {

// Each sampler that a shader names has a texture unit of its own, the same in every program.
enum class Unit : GLint { source, sprites, cells, halo, mist, bloom };

// One shader file, compiled as both stages (VERTEX tells them apart) after the shared declarations.
// Like every GL object here it lives as long as its context.
class Program {
 public:
  explicit Program(const char* shader, const char* shared = "");

  // The shader sees `args` as a uniform of that name.
  void use(glm::vec4 args = {});

  // Covers the target, with a shader that defines no vertex stage of its own.
  void fill(glm::vec4 args = {});

 private:
  void findUniforms();

  GLuint id_;
  GLint args_ = 0;
  bool used_ = false;
};

// A square of quads x quads; the vertex shader finds its corner from gl_VertexID, counted row by row.
class Grid {
 public:
  void draw(int quads, int instances = 1);

 private:
  GLuint indices_ = 0;
  int quads_ = 0;
};

}  // namespace nullwell::view
