#pragma once

namespace nullwell::view {

// What one frame may cost. None of it touches the simulation.
struct Detail {
  float pixels;     // of the canvas
  float hazeScale;  // the web's and the gas's resolution, against the canvas's
  float triangles;  // of the web
  float points;     // of the bodies' swirls
  int framePoints;  // to ask of the engine
  float slowest;    // seconds a frame; slower frames step down from here
};

// Picks the detail from the time between frames.
class Quality {
 public:
  explicit Quality(bool software);

  void hold(float quality);  // 0 to 1; negative to adapt again
  void observe(float frameSeconds);

  [[nodiscard]] const Detail& moving() const;
  [[nodiscard]] const Detail& still() const;  // a picture that stays can take longer
  static const Detail& best();

 private:
  void step(int by);

  int level_;
  bool held_ = false;
  int frames_ = 0, slowFrames_ = 0, quickFrames_ = 0;
  float elapsed_ = 0;   // seconds in this batch of frames
  float quickFor_ = 0;  // seconds with time to spare
  float patience_ = 1;  // seconds of that before stepping up
};

}  // namespace nullwell::view
