#include "flashes.hpp"

#include <algorithm>
#include <array>

namespace nullwell::view {
namespace {

struct Look {
  float seconds;
  float radius;  // pixels
  glm::vec3 colour;
  float ring;  // how much of it is a shell
};

// By FrameFlash::Kind.
constexpr std::array<Look, 5> looks{{
    {0.55F, 2.6F, {0.75F, 0.58F, 0.4F}, 0},
    {0.9F, 11, {1.1F, 1.5F, 2.4F}, 0.12F},
    {1.3F, 19, {2.4F, 1.7F, 3}, 0.2F},
    {1.6F, 26, {2.2F, 1, 0.3F}, 0.35F},
    {2, 44, {0.9F, 0.8F, 2.2F}, 0.5F},
}};

// Past this many, new mergers and supernovae go undrawn: more would only wash the sky out.
constexpr size_t mostFlashes = 400;
constexpr float heaviestMerger = 500;  // cells; a flash grows no further

}  // namespace

void FlashPainter::accept(const Frame& frame) {
  for (const FrameFlash& event : frame.flashes) {
    const size_t room = event.kind == FrameFlash::merger ? mostFlashes / 2 : mostFlashes + 100 * event.kind;
    if (event.kind < looks.size() && flashes_.size() < room) flashes_.push_back({event, 0});
  }
}

bool FlashPainter::age(float seconds) {
  for (Flash& flash : flashes_) flash.age += seconds / looks[flash.event.kind].seconds;
  return std::erase_if(flashes_, [](const Flash& flash) { return flash.age >= 1; }) > 0 || !flashes_.empty();
}

void FlashPainter::paint(const Stage& stage) {
  for (const auto& [event, age] : flashes_) {
    const Look& look = looks[event.kind];
    const float growth =
        event.kind == FrameFlash::merger ? std::cbrt(std::min(event.mass, heaviestMerger)) : 1;
    const Sprite sprite{{}, look.radius * growth, age, look.colour, look.ring};
    stage.forCopies(stage.offsetOf(event.x, event.y), 1, [&](glm::vec2 at) {
      sprites_.list.push_back(sprite);
      sprites_.list.back().at = at;
    });
  }
  sprites_.drawQuads(flash_);
}

}  // namespace nullwell::view
