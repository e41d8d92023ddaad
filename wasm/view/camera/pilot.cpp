#include "pilot.hpp"

#include <algorithm>

namespace nullwell::view {
namespace {

using namespace glm;

constexpr float leastSpan = 2;     // cells; only a well has anything finer to show
constexpr float horizonSpan = 15;  // horizons across, where a dive ends
constexpr float captureSpan = 8;   // capture radii across, at the very nearest
constexpr float diveTilt = 1.38F;  // radians: low enough to see the far disc bent over the top
constexpr float diveSeconds = 8, surfaceSeconds = 3.5F;
constexpr float heirReach = 3;  // cells within which a vanished well's merger partner is sought

template <class Thing>
std::optional<Thing> withId(std::span<const Thing> things, uint32_t id) {
  const auto found = std::ranges::find(things, id, &Thing::id);
  return found == things.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

float Pilot::surfaceSpan() const { return max(leastSpan, well_ ? 4 * horizonSpan * well_->horizon : 0); }

float Pilot::nearness() const {
  return well_ ? 1 - smoothstep(0.3F * surfaceSpan(), 0.99F * surfaceSpan(), camera.span()) : 0;
}

float Pilot::progress() const {
  if (!well_) return 0;
  const float top = max(spanBeforeDive_, surfaceSpan());
  return clamp(log(top / camera.span()) / log(top / (horizonSpan * well_->horizon)), 0.F, 1.F);
}

void Pilot::pan(vec2 pixels) {
  if (diving()) return camera.orbit(pixels);
  release();
  camera.pan(pixels);
}

void Pilot::zoomAt(vec2 pixel, float factor) {
  diveStarted_ = false;
  if (!following()) return camera.zoomAt(pixel, factor, leastSpan);
  camera.zoom(factor,
              well_ ? min(leastSpan, captureSpan * min(well_->captureRadius, well_->horizon)) : leastSpan);
}

void Pilot::home(bool flat) {
  release();
  camera.home(flat);
}

void Pilot::flyTo(dvec2 place, float span) {
  release();
  approach(place, span);
}

void Pilot::approach(dvec2 place, float span) {
  camera.glideTo(place);
  if (span > 0) camera.glideSpan(max(span, leastSpan), Camera::glideSeconds);
}

void Pilot::followBody(const Frame& frame, uint32_t id, float span) {
  release();
  body_ = withId(frame.bodies, id);
  if (body_) approach(placeOf(*body_, frame.header.side, blend_), span);
}

bool Pilot::followWell(const Frame& frame, uint32_t id, float span) {
  if (!well_ || well_->id != id) release();
  well_ = withId(frame.wells, id);
  if (well_ && !diving()) approach(placeOf(*well_, frame.header.side, blend_), span);
  return well_.has_value();
}

void Pilot::release() {
  if (diving()) {
    camera.glideSpan(max(camera.span(), leastSpan), 0);
    surface();
  }
  body_.reset();
  well_.reset();
}

bool Pilot::dive(const Frame& frame, uint32_t id) {
  const auto well = withId(frame.wells, id);
  if (!well) return false;
  followWell(frame, id, 0);
  camera.glideTo(placeOf(*well, frame.header.side, blend_));
  if (!diving()) {
    spanBeforeDive_ = camera.goalSpan();
    tiltBeforeDive_ = camera.lens().pose.tilt;
  }
  diveStarted_ = true;
  camera.glideSpan(horizonSpan * well->horizon, diveSeconds);
  camera.glideTilt(diveTilt, diveSeconds);
  return true;
}

void Pilot::surface() {
  if (!diving()) return;
  diveStarted_ = false;
  camera.glideSpan(max(spanBeforeDive_, 2 * surfaceSpan()), surfaceSeconds);
  camera.glideTilt(tiltBeforeDive_, surfaceSeconds);
}

void Pilot::findSubject(const Frame& frame) {
  if (body_) body_ = withId(frame.bodies, body_->id);
  if (!well_) return;
  auto found = withId(frame.wells, well_->id);
  const double side = frame.header.side;
  for (const FrameWell& heir : frame.wells) {
    if (found || !diving()) break;
    if (length(wrapped(placeOf(heir, side, 0) - placeOf(*well_, side, 1), side)) < heirReach) found = heir;
  }
  if (!found) return release();
  // A feeding well's horizon grows, and would soon swallow the camera.
  if (diveStarted_ || progress() > 0.9F) camera.scaleSpan(found->horizon / well_->horizon);
  well_ = found;
}

void Pilot::track(float side, float blend) {
  blend_ = blend;
  if (body_) camera.carryTo(placeOf(*body_, side, blend));
  if (well_) camera.carryTo(placeOf(*well_, side, blend));
}

}  // namespace nullwell::view
