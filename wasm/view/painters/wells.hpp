#pragma once

#include "gl/texture.hpp"
#include "shaders.hpp"
#include "stage.hpp"

namespace nullwell::view {

class WellPainter {
 public:
  // Each well as a dark mark sized by its mass, or its true horizon once that is larger.
  void paintMarks(const Stage& stage);

  // The well at the target, to scale, with light traced round it. It covers the rest by `nearness`.
  void paintCloseUp(const FrameWell& well, float nearness);

 private:
  struct Sprite {
    glm::vec2 at;
    float mass, horizon, shine, spin, seed, unused;
  };

  Program mark_{shaders::wells}, closeUp_{shaders::horizon};
  Sprites<Sprite> sprites_;
};

}  // namespace nullwell::view
