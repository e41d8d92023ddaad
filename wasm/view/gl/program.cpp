#include "program.hpp"

#include <emscripten/console.h>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "shaders.hpp"

namespace nullwell::view {
namespace {

constexpr std::array samplerNames{"source", "sprites", "cells", "halo", "mist", "bloom"};  // as in Unit

void attach(GLuint program, GLenum stage, const char* shared, const char* shader) {
  const std::array parts{
      "#version 300 es\n",
      stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define passed out\n" : "#define passed in\n",
      "precision highp float;precision highp int;layout(std140) uniform Uniforms{",
      shaders::uniforms,
      "};",
      shaders::sizes,
      shaders::bend,
      shaders::common,
      shared,
      shader};
  const GLuint compiled = glCreateShader(stage);
  glShaderSource(compiled, parts.size(), parts.data(), nullptr);
  glCompileShader(compiled);
  glAttachShader(program, compiled);
}

}  // namespace

Program::Program(const char* shader, const char* shared) : id_(glCreateProgram()) {
  const bool placesVertices = std::string_view(shader).find("VERTEX") != std::string_view::npos;
  attach(id_, GL_VERTEX_SHADER, shared, placesVertices ? shader : shaders::cover);
  attach(id_, GL_FRAGMENT_SHADER, shared, shader);
  glLinkProgram(id_);
}

// Asking waits for the link, so it is put off until the program is needed.
void Program::findUniforms() {
  std::array<char, 512> log{};
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
    emscripten_console_error(log.data());
  }
  GLint unit = 0;
  for (const char* name : samplerNames) glUniform1i(glGetUniformLocation(id_, name), unit++);
  args_ = glGetUniformLocation(id_, "args");
  used_ = true;
}

void Program::use(glm::vec4 args) {
  glUseProgram(id_);
  if (!used_) findUniforms();
  glUniform4f(args_, args.x, args.y, args.z, args.w);
}

void Program::fill(glm::vec4 args) {
  use(args);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Grid::draw(int quads, int instances) {
  if (indices_ == 0) glGenBuffers(1, &indices_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  if (quads != quads_) {
    quads_ = quads;
    const int across = quads + 1;
    std::vector<uint16_t> corners;
    for (int quad = 0; quad < quads * quads; ++quad) {
      for (const int step : {0, 1, across, across, 1, across + 1})
        corners.push_back(quad + quad / quads + step);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, corners.size() * sizeof(uint16_t), corners.data(), GL_STATIC_DRAW);
  }
  glDrawElementsInstanced(GL_TRIANGLES, 6 * quads * quads, GL_UNSIGNED_SHORT, nullptr, instances);
}

}  // namespace nullwell::view
