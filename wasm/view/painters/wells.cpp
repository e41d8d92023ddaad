#include "wells.hpp"

namespace nullwell::view {
namespace {

constexpr float markReach = 80;    // pixels that a mark's glow may reach
constexpr float halfShine = 0.2F;  // of its mass, swallowed lately, at which a well shines half its most

float shineOf(const FrameWell& well) { return well.shine / (well.shine + halfShine * well.mass); }

}  // namespace

void WellPainter::paintMarks(const Stage& stage) {
  for (const FrameWell& well : stage.frame.wells) {
    const float reach = markReach / stage.lens.pixelsPerCell + 6 * well.horizon;
    stage.forCopies(
        stage.offsetOf(well.x, well.y, well.drift), std::min(reach, stage.lens.side), [&](glm::vec2 at) {
          sprites_.list.push_back(
              {at, well.mass, well.horizon, shineOf(well), well.spin, static_cast<float>(well.id), 0});
        });
  }
  sprites_.drawQuads(mark_);
}

void WellPainter::paintCloseUp(const FrameWell& well, float nearness) {
  closeUp_.fill({well.horizon, nearness, well.spin < 0 ? -1 : 1, shineOf(well)});
}

}  // namespace nullwell::view
