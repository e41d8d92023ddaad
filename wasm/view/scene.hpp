#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "camera/pilot.hpp"
#include "quality.hpp"
#include "renderer.hpp"

namespace nullwell::view {

enum Layer : uint32_t { field = 1, dataMatter = 2, gas = 4, stars = 8, wells = 16, flashes = 32 };

// One canvas's sky: the frame, how it is looked at, and when it needs drawing. It outlives a lost context.
class Scene {
 public:
  // What the page may change between pictures.
  struct Controls {
    Pilot pilot;
    Marks marks;
    Quality quality;
    uint32_t layers = ~0U;
    bool reducedMotion = false;
  };

  Scene();

  // Whoever takes the controls is assumed to change the picture.
  Controls& change();
  [[nodiscard]] const Controls& controls() const { return controls_; }
  [[nodiscard]] const std::optional<Frame>& frame() const { return frame_; }

  std::span<std::byte> frameBuffer(size_t bytes);
  bool acceptFrame();  // false if the buffer holds no frame
  void reset();
  void restore();
  void resize(glm::vec2 size, float pixelRatio);

  bool draw(float blend, double now);
  std::span<const uint8_t> picture();

 private:
  [[nodiscard]] glm::ivec2 pixelsFor(const Detail& detail) const;
  [[nodiscard]] Uniforms uniformsFor(const Frame& frame, const Lens& lens, const Detail& detail) const;
  bool render(Detail detail, float seconds);

  Controls controls_;
  std::unique_ptr<Renderer> renderer_;
  std::vector<std::byte> bytes_;
  std::optional<Frame> frame_;
  std::optional<FrameHeader> previous_;  // the last frame's, unless time has jumped since
  Phase phase_ = Phase::ended;           // the last frame's in any case
  std::vector<uint8_t> picture_;
  glm::vec2 size_{1};
  float pixelRatio_ = 1;
  float blend_ = 1;
  float burst_ = 1;     // 0 to 1 through the Nova's burst
  float clock_ = 0;     // seconds for which anything has moved
  float stillFor_ = 0;  // seconds
  double drawnAt_ = 0;
  bool resting_ = true;  // the still picture is up, and the page may have stopped drawing
};

}  // namespace nullwell::view
