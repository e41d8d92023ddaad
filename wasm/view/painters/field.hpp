#pragma once

#include <array>

#include "gl/texture.hpp"
#include "shaders.hpp"
#include "stage.hpp"

namespace nullwell::view {

// The cells. What shows is their recent average, which is the longer the more they flicker.
class FieldPainter {
 public:
  void accept() { fresh_ = true; }
  void forget() { jumped_ = fresh_ = true; }

  // Brings what shows nearer to the frame's cells. Gives whether it has further to go.
  bool settle(const Stage& stage);
  void paint(const Stage& stage);

 private:
  Program settle_{shaders::settle}, halo_{shaders::halo}, field_{shaders::field};
  Program faintField_{shaders::field, "#define FAINT\n"};  // far quicker, for when it lies under matter
  DataTexture planes_{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT};
  std::array<Target, 2> shown_{Target(Target::torus), Target(Target::torus)};  // the newer first
  Target glow_{Target::torus};
  Grid grid_;
  bool fresh_ = true, jumped_ = true;
  uint32_t flip_ = 0;
  float unchangedFor_ = 0, sinceJump_ = 0;  // seconds
};

}  // namespace nullwell::view
