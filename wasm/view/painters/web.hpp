#pragma once

#include <vector>

#include "gl/texture.hpp"
#include "shaders.hpp"
#include "stage.hpp"

namespace nullwell::view {

// Data Matter, as the sheet that its particles started on, stretched and folded as they have moved
// (Abel, Hahn and Kaehler 2012). Where the sheet folds, it shows a caustic.
class WebPainter {
 public:
  void accept() { fresh_ = true; }
  void paint(const Stage& stage);  // adds density to the haze

 private:
  // A square of the lattice, and the box in which its particles now lie, in cells.
  struct Patch {
    glm::vec2 corner, middle, halfSize;
  };
  struct Sprite {
    glm::vec2 corner;  // in the lattice
    glm::vec2 origin;  // the offset of the lattice's first corner, for this repeat
    glm::vec4 unused;
  };

  void measure(const Frame& frame);

  Program web_{shaders::web};
  DataTexture particles_{GL_RGBA16I, GL_RGBA_INTEGER, GL_SHORT};
  Sprites<Sprite> sprites_;
  Grid grid_;
  std::vector<Patch> patches_;
  bool fresh_ = true;
  int lattice_ = 0, patchSide_ = 0;  // particles
  int quads_ = 2;                    // along a patch
};

}  // namespace nullwell::view
