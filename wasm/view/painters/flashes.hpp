#pragma once

#include <vector>

#include "gl/texture.hpp"
#include "shaders.hpp"
#include "stage.hpp"

namespace nullwell::view {

// Mergers, supernovae and wells' births. They fade by the wall clock, so they show at any speed.
class FlashPainter {
 public:
  void accept(const Frame& frame);
  void forget() { flashes_.clear(); }
  bool age(float seconds);  // gives whether any is left
  void paint(const Stage& stage);

 private:
  struct Flash {
    FrameFlash event;
    float age;  // 0 to 1
  };
  struct Sprite {
    glm::vec2 at;
    float radius;  // pixels, in the first framing
    float age;
    glm::vec3 colour;
    float ring;
  };

  void add(const FrameFlash& event);

  Program flash_{shaders::flashes};
  Sprites<Sprite> sprites_;
  std::vector<Flash> flashes_;
};

}  // namespace nullwell::view
