#include "scene.hpp"

#include <bit>
#include <cstring>
#include <glm/ext/vector_uint2_sized.hpp>
#include <utility>

#include "gl/canvas.hpp"
#include "picture.hpp"

namespace nullwell::view {
namespace {

using namespace glm;

constexpr float burstSeconds = 3;
constexpr float stillSeconds = 0.45F;   // without change, before the finer still picture is drawn
constexpr float usualFrame = 1.F / 60;  // seconds
constexpr float longestFrame = 0.5F;    // seconds; a longer gap was a pause
constexpr float longestSide = 4096;     // pixels, which every WebGL2 device that matters can draw
constexpr float mostPoints = 0.4F, mostTriangles = 1.5F;  // for each CSS pixel: a small canvas costs less
constexpr float plainPoints = 0.13F;       // for each CSS pixel: so many have their plain light
constexpr float fieldUnderMatter = 0.03F;  // of its light in the data age

bool isFrame(std::span<const std::byte> bytes) {
  FrameHeader header{};
  if (bytes.size() < sizeof header) return false;
  std::memcpy(&header, bytes.data(), sizeof header);
  const uint32_t most =
      std::max({header.dataMatterCount, header.wellCount, header.flashCount, header.bodyCount});
  return std::has_single_bit(header.side) && header.side >= 8 && header.side <= 1024 && most < 1 << 24 &&
         Frame::bytesFor(header) <= bytes.size();
}

Quality startingQuality() {
  adoptCanvas();
  return Quality(drawsInSoftware());
}

}  // namespace

Scene::Scene() : controls_{.pilot = {}, .marks = {}, .quality = startingQuality()} { restore(); }

Scene::Controls& Scene::change() {
  stillFor_ = 0;
  return controls_;
}

std::span<std::byte> Scene::frameBuffer(size_t bytes) {
  frame_.reset();
  if (bytes > bytes_.capacity())
    bytes_ = std::vector<std::byte>();  // so that old and new are not held at once
  bytes_.resize(bytes);
  return bytes_;
}

bool Scene::acceptFrame() {
  if (!isFrame(bytes_)) return false;
  const Frame& frame = frame_.emplace(bytes_.data());
  const FrameHeader& header = frame.header;
  if (previous_ && (header.side != previous_->side || header.moment < previous_->moment)) reset();
  // The Nova bursts when time runs through it, and when a jump lands right on it.
  const bool novaCame = std::exchange(phase_, header.phase) == Phase::data && header.phase == Phase::matter;
  if (novaCame && (previous_ || header.stepLength == 0)) burst_ = 0;
  renderer_->accept(frame, previous_ && header.moment > previous_->moment && !controls_.reducedMotion);
  previous_ = header;
  change().pilot.findSubject(frame);
  controls_.pilot.camera.setSide(header.side);
  return true;
}

void Scene::reset() {
  previous_.reset();
  burst_ = 1;
  renderer_->forget();
  change();
}

void Scene::restore() {
  renderer_ = std::make_unique<Renderer>();
  change();
}

void Scene::resize(vec2 size, float pixelRatio) {
  size_ = max(size, 1.F);
  pixelRatio_ = pixelRatio;
  change().pilot.camera.setCanvas(size_);
}

bool Scene::draw(float blend, double now) {
  const float gap = max(now - std::exchange(drawnAt_, now), 0.);
  if (!frame_) return false;
  blend = clamp(blend, 0.F, 1.F);
  if (std::exchange(blend_, blend) != blend) change();
  if (resting_ && stillFor_ > 0) return false;

  if (!resting_) controls_.quality.observe(gap);
  const float seconds = resting_ ? min(gap, 2 * usualFrame) : min(gap, longestFrame);
  if (controls_.pilot.camera.advance(seconds) || burst_ < 1) change();
  controls_.pilot.track(frame_->header.side, blend);
  burst_ = min(1.F, burst_ + seconds / burstSeconds);
  if (stillFor_ == 0 && !controls_.reducedMotion) clock_ += seconds;

  resting_ = stillFor_ >= stillSeconds;
  const bool changing = render(resting_ ? controls_.quality.still() : controls_.quality.moving(), seconds);
  stillFor_ = changing ? min(stillFor_ + seconds, usualFrame) : stillFor_ + max(seconds, usualFrame / 4);
  return !resting_;
}

std::span<const uint8_t> Scene::picture() {
  picture_.clear();
  if (!frame_) return picture_;
  controls_.pilot.track(frame_->header.side, blend_);
  render(Quality::best(), 0);
  return picture_ = canvasAsPng(pixelsFor(Quality::best()));
}

ivec2 Scene::pixelsFor(const Detail& detail) const {
  const float affordable =
      min(sqrt(detail.pixels / (size_.x * size_.y)), longestSide / max(size_.x, size_.y));
  return max(round(size_ * min(pixelRatio_, affordable)), 1.F);
}

Uniforms Scene::uniformsFor(const Frame& frame, const Lens& lens, const Detail& detail) const {
  const FrameHeader& header = frame.header;
  const auto shows = [&](uint32_t layers) { return (controls_.layers & layers) != 0 ? 1.F : 0.F; };
  const Marks& marks = controls_.marks;
  const dvec2 turns = fract(lens.pose.target / static_cast<double>(lens.side));
  const vec2 outlineMiddle =
      wrapped(dvec2(marks.outlineCorner + marks.outlineSize / 2.F) - lens.pose.target, lens.side);
  return {
      .toClip = lens.toClip,
      .eye = vec4(lens.eye, lens.distance),
      .right = vec4(lens.right, 0),
      .up = vec4(lens.up, 0),
      .sight = vec4(lens.low, lens.high),
      .outline = vec4(outlineMiddle, marks.outlineSize / 2.F),
      .target = uvec2(u64vec2(turns * 0x1p32)),
      .canvas = lens.canvas,
      .side = lens.side,
      .roll = lens.roll,
      .alone = lens.alone,
      .reach = lens.reach,
      .pixelsPerCell = lens.pixelsPerCell,
      .pixelRatio = pixelsFor(detail).x / lens.canvas.x,
      .pointLight = pow(plainPoints * size_.x * size_.y / detail.points, 0.6F),
      .rewind = (1 - blend_) / FrameDrift::perCell,
      .time = header.time - (1 - blend_) * header.stepLength,
      .life = header.life,
      .clock = clock_,
      .rush = controls_.pilot.camera.rush(),
      .burst = header.phase == Phase::data ? 0 : burst_,
      .calm = controls_.reducedMotion ? 1.F : 0.F,
      .field = shows(field),
      .lateField = mix(1.F, fieldUnderMatter, shows(dataMatter | gas | stars)),
      .dataMatter = shows(dataMatter),
      .gas = shows(gas),
      .stars = shows(stars),
      .wells = shows(wells),
      .flashes = shows(flashes),
  };
}

bool Scene::render(Detail detail, float seconds) {
  if (!frame_) return false;
  detail.points = min(detail.points, mostPoints * size_.x * size_.y);
  detail.triangles = min(detail.triangles, mostTriangles * size_.x * size_.y);
  const Lens lens = controls_.pilot.camera.lens();

  return renderer_->render(
      {*frame_, lens, detail, uniformsFor(*frame_, lens, detail), pixelsFor(detail), seconds},
      controls_.marks, controls_.pilot);
}

}  // namespace nullwell::view
