#pragma once

#include <array>
#include <vector>

#include "gl/texture.hpp"
#include "shaders.hpp"
#include "stage.hpp"

namespace nullwell::view {

// Each body is a swirl of gas and stars, with as many points as its size on screen calls for. Its first
// point is drawn straight from the frame; only bodies that need more are listed, which keeps the CPU's
// work small.
class BodyPainter {
 public:
  BodyPainter();
  void accept() { fresh_ = true; }

  void choose(const Stage& stage);
  void paintDiscs();                     // adds gas and starlight to the haze
  void paintPoints(const Stage& stage);  // adds light

 private:
  struct Swirl {
    glm::vec2 at;
    float mass;  // cells
    float turn;  // radians that its rim has turned; the sign is the sense of its spin
    float seed;
    float amount;     // points, or for a disc its brightness
    float starShare;  // negative where they are metal-free
    float hottest;    // as in the frame, or for a disc 1 if it is a planet's
  };
  static constexpr int sizes = 13;  // a swirl has 2^size points

  void paintGrains(const Stage& stage);
  void paintSwirls();

  Program grain_{shaders::grains, shaders::points}, swirl_{shaders::swirls, shaders::points},
      disc_{shaders::discs};
  GLuint bodies_ = 0, layout_ = 0;
  Sprites<Swirl> swirls_, discs_;
  std::vector<Swirl> chosen_;
  bool fresh_ = true;
  float pointsPerMass_ = 0;
  float grainPoints_ = 1;  // how many points a body's first stands for
  float turn_ = 0;
  float thinning_ = 1;  // the share of the points wanted that the budget allows
};

}  // namespace nullwell::view
