#pragma once

#include <array>

#include "gl/texture.hpp"
#include "shaders.hpp"
#include "stage.hpp"

namespace nullwell::view {

// The pictures that painters draw into, in the order in which they are used.
class Film {
 public:
  // Densities, not colours: Data Matter, gas, planets' gas and starlight, one a channel.
  void openHaze(const Stage& stage);

  // Light, unbounded. With `hazy` it starts as the haze's glow, else as the dark.
  void openLight(const Stage& stage, bool hazy);

  // Adds bloom, maps the light to the display's range, and leaves the canvas open.
  void develop(const Stage& stage);

 private:
  void lightHaze(const Stage& stage);
  void blur(const Target& from, Target& to, glm::ivec2 size, float reach, float opacity, float knee = 0);

  Program glow_{shaders::glow}, blur_{shaders::blur}, develop_{shaders::develop};
  Target haze_, hazeLight_, light_;
  std::array<Target, 3> mist_;   // the haze, blurred more and more
  std::array<Target, 5> bloom_;  // each half the size of the one before
  glm::ivec2 canvas_{};
};

}  // namespace nullwell::view
