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
    {0.6F, 3.6F, {1.9F, 1.5F, 1}, 0},
    {0.9F, 14, {2.2F, 3, 5}, 0.05F},
    {1.3F, 22, {4, 3, 5.5F}, 0.09F},
    {1.6F, 26, {2.2F, 1, 0.3F}, 0.35F},
    {2, 44, {0.9F, 0.8F, 2.2F}, 0.5F},
}};

// More would only wash the sky out. A rarer kind may also use the room of the commoner ones.
constexpr size_t roomForEachKind = 200;
constexpr float heaviestMerger = 500;  // cells; a flash grows no further

}  // namespace

void FlashPainter::add(const FrameFlash& event) {
  const size_t room = roomForEachKind * (event.kind + 1);
  if (event.kind < looks.size() && flashes_.size() < room) flashes_.push_back({event, 0});
}

void FlashPainter::accept(const Frame& frame) {
  for (const FrameFlash& event : frame.flashes) add(event);
  if (frame.header.phase != Phase::ended) return;
  // At the Rupture every well opens.
  for (const FrameWell& well : frame.wells) add({well.x, well.y, FrameFlash::wellMerger, well.mass});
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
