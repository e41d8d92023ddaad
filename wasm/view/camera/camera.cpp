#include "camera.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace nullwell::view {
namespace {

using namespace glm;

constexpr float homeSheets = 1.3F;                 // how many sheets' area the canvas shows at first
constexpr float flatMargin = 1.06F;                // sides across, when every cell must be in sight
constexpr float widestSides = 2;                   // sides across, at the farthest
constexpr float orbitPerPixel = 0.006F;            // radians
constexpr float catchUpRate = 5;                   // e-folds of the lag a second
constexpr float fastestRush = 8, rushFading = 16;  // e-folds a second, and that lost each second
constexpr float rollSeconds = 2.2F;

}  // namespace

void Glide::go(float goal, float seconds) {
  if (goal == goal_ && seconds > 0) return;
  from_ = value();
  goal_ = goal;
  progress_ = seconds > 0 ? 0 : 1;
  pace_ = seconds > 0 ? 1 / seconds : 0;
}

bool Glide::advance(float seconds) {
  if (progress_ == 1) return false;
  progress_ = min(1.F, progress_ + pace_ * seconds);
  return true;
}

float Glide::value() const { return mix(from_, goal_, smoothstep(0.F, 1.F, progress_)); }

Lens Camera::lens() const {
  return {{anchor_ + lag_, span(), yaw_.value(), tilt_.value(), torus_.value()}, canvas_, max(side_, 1.F)};
}

void Camera::setSide(float side) {
  if (side == side_) return;
  side_ = side;
  if (framing_ == Framing::own) framing_ = Framing::whole;
  anchor_ = dvec2(side / 2);
  lag_ = {};
  reframe(0);
}

void Camera::setCanvas(vec2 size) {
  canvas_ = size;
  reframe(0);
}

void Camera::setTorus(bool torus) {
  torus_.go(torus ? 1 : 0, rollSeconds * tempo_);
  reframe(rollSeconds);
}

float Camera::homeSpan() const {
  const float narrowness = min(canvas_.x, canvas_.y) / max(canvas_.x, canvas_.y);
  if (framing_ == Framing::flat) return flatMargin * side_;
  // The torus lies wider than it stands, so a wide canvas can come nearer.
  if (torus_.goal() > 0) return side_ * (canvas_.x > canvas_.y ? max(0.86F, narrowness) : 1);
  return side_ * clamp(sqrt(homeSheets * narrowness), 0.6F, 1.F);
}

void Camera::reframe(float seconds) {
  if (framing_ == Framing::own || side_ == 0) return;
  constexpr float turn = 2 * std::numbers::pi_v<float>;
  logSpan_.go(log(homeSpan()), seconds * tempo_);
  yaw_.go(turn * round(yaw_.value() / turn), seconds * tempo_);
  glideTilt(framing_ == Framing::flat ? 0 : homeTilt, seconds);
}

void Camera::home(bool flat) {
  glideTo(dvec2(side_ / 2));
  framing_ = flat ? Framing::flat : Framing::whole;
  reframe(glideSeconds);
}

void Camera::pan(vec2 pixels) {
  const Lens seen = lens();
  constexpr float leastForeshortening = 0.3F;
  const vec2 right(seen.right), down(-right.y, right.x);
  const vec2 moved = right * pixels.x + down * (pixels.y / max(seen.back.z, leastForeshortening));
  anchor_ = seen.pose.target - dvec2(moved / seen.pixelsPerCell);
  lag_ = {};
  framing_ = Framing::own;
}

void Camera::orbit(vec2 pixels) {
  yaw_.shift(pixels.x * orbitPerPixel);
  tilt_.go(clamp(tilt_.value() - pixels.y * orbitPerPixel, 0.F, mostTilt), 0);
  framing_ = Framing::own;
}

void Camera::zoom(float factor, float leastSpan) { glideSpan(max(span() / factor, leastSpan), 0); }

void Camera::zoomAt(vec2 pixel, float factor, float leastSpan) {
  const Lens before = lens();
  zoom(factor, leastSpan);
  const auto held = before.offsetAt(pixel), slid = lens().offsetAt(pixel);
  // On the torus a pixel may leap from one part of the skin to another.
  if (held && slid && distance(*held, *slid) < before.pose.span) anchor_ += *held - *slid;
}

void Camera::glideTo(dvec2 place) {
  lag_ = wrapped(anchor_ + lag_ - place, max(side_, 1.F)) * static_cast<double>(tempo_);
  anchor_ = place;
  framing_ = Framing::own;
}

void Camera::glideSpan(float span, float seconds) {
  logSpan_.go(log(min(span, widestSides * max(side_, 1.F))), seconds * tempo_);
  framing_ = Framing::own;
}

void Camera::scaleSpan(float factor) {
  logSpan_.shift(log(factor));
  lastLogSpan_ += log(factor);
}

bool Camera::advance(float seconds) {
  constexpr double settledLag = 1e-4;  // spans
  const float spanBefore = span();
  bool moved = lag_ != dvec2();
  for (Glide* glide : {&logSpan_, &yaw_, &tilt_, &torus_}) moved |= glide->advance(seconds);
  // The lag shrinks with the span too, or a dive would lose its well from sight.
  lag_ *= exp(-catchUpRate * seconds) * min(1.F, span() / spanBefore);
  if (length(lag_) < settledLag * span()) lag_ = {};
  const float zoomed = abs(logSpan_.value() - std::exchange(lastLogSpan_, logSpan_.value()));
  rush_ = tempo_ * clamp(max(zoomed / max(seconds, 1e-3F), rush_ - rushFading * seconds), 0.F, fastestRush);
  return moved || rush_ > 0;
}

}  // namespace nullwell::view
