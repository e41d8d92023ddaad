#include "web.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nullwell::view {
namespace {

using namespace glm;

constexpr int patchesAcross = 16;
constexpr int boxSamples = 8;       // along a patch: enough to bound it, with a margin
constexpr float finestQuad = 2.5F;  // pixels of the haze
constexpr int mostQuads = 64;

}  // namespace

void WebPainter::measure(const Frame& frame) {
  lattice_ = sqrt(static_cast<float>(frame.dataMatter.size()));
  particles_.upload(Unit::source, ivec2(lattice_), frame.dataMatter.data());
  patchSide_ = std::max(lattice_ / patchesAcross, std::min(lattice_, 4));
  const int stride = std::max(patchSide_ / boxSamples, 1), spacing = 0x10000 / lattice_, mask = lattice_ - 1;
  const float toCells = frame.header.side * 0x1p-16F;
  patches_.clear();
  for (ivec2 corner{}; corner.y < lattice_; corner.y += patchSide_) {
    for (corner.x = 0; corner.x < lattice_; corner.x += patchSide_) {
      ivec2 low(INT32_MAX), high(INT32_MIN);
      for (int row = corner.y - 1; row <= corner.y + patchSide_ + stride; row += stride) {
        for (int col = corner.x - 1; col <= corner.x + patchSide_ + stride; col += stride) {
          const FrameDataMatter& particle = frame.dataMatter[(row & mask) * lattice_ + (col & mask)];
          const ivec2 start = ivec2(col, row) * spacing;
          const ivec2 now = start + ivec2(static_cast<int16_t>(particle.x - start.x),
                                          static_cast<int16_t>(particle.y - start.y));
          low = min(low, now);
          high = max(high, now);
        }
      }
      patches_.push_back({corner, vec2(low + high) * (toCells / 2), vec2(high - low) * (toCells / 2) + 1.F});
    }
  }
}

void WebPainter::paint(const Stage& stage) {
  if (stage.frame.dataMatter.empty()) return;
  if (std::exchange(fresh_, false)) measure(stage.frame);
  const vec2 origin = stage.offsetOf(0, 0);
  for (const Patch& patch : patches_) {
    stage.forRepeats(origin + patch.middle, patch.halfSize,
                     [&](vec2 at) { sprites_.list.push_back({patch.corner, at - patch.middle, {}}); });
  }
  const int count = sprites_.upload();
  if (count == 0) return;

  const float patchPixels = stage.lens.side * patchSide_ / lattice_ * stage.uniforms.pixelsPerCell *
                            stage.uniforms.pixelRatio * stage.detail.hazeScale;
  const float affordable = min(sqrt(stage.detail.triangles / (2 * count)), patchPixels / finestQuad);
  // The grid stays as it is while it is near enough, since a change shows.
  if (affordable < 0.9F * quads_ || affordable > 1.3F * quads_ + 1)
    quads_ = clamp<int>(affordable, 2, mostQuads);
  const int stride = std::bit_floor<unsigned>(std::max(3 * patchSide_ / (4 * quads_), 1));
  particles_.bind(Unit::source);
  web_.use({quads_, patchSide_, lattice_, stride});
  grid_.draw(quads_, count);
}

}  // namespace nullwell::view
