#include "lens.hpp"

#include <algorithm>
#include <limits>

namespace nullwell::view {
namespace {

using namespace glm;
#include "shaders/bend.glsl"

constexpr float focalLength = 2.4F;    // half diagonals of the canvas: a mild perspective
constexpr float fogReach = 2.3F;       // half diagonals
constexpr float farthestSides = 1.9F;  // bounds the repeats that are drawn
constexpr float nearPlane = 0.02F;     // of the distance
constexpr float torusAim = 0.84F;      // of the way to its middle: its near side looms larger
constexpr float torusTilt = 0.5F;      // radians added, which show the hole and the tube at once

}  // namespace

Lens::Lens(const Pose& from, vec2 canvasSize, float sheetSide)
    : pose(from), canvas(canvasSize), side(sheetSide) {
  pixelsPerCell = min(canvas.x, canvas.y) / pose.span;
  // Close up the torus unrolls, so that discs are round and the scale bar is true.
  const float rolled = pose.torus * smoothstep(side / 24, side / 5, pose.span);
  alone = smoothstep(0.F, 0.2F, rolled);
  roll = smoothstep(0.2F, 1.F, rolled);

  const float halfDiagonal = length(canvas) / 2 / pixelsPerCell;
  distance = focalLength * halfDiagonal;
  reach = min(fogReach * halfDiagonal, farthestSides * side);
  const float tilt = pose.tilt + torusTilt * roll;
  right = {cos(pose.yaw), sin(pose.yaw), 0};
  const vec3 down(-right.y, right.x, 0);
  back = down * sin(tilt) + vec3(0, 0, cos(tilt));
  up = vec3(0, 0, sin(tilt)) - down * cos(tilt);

  // From afar, look at the torus's middle and not at its skin.
  const vec3 middle = (bend({0, 0}, side, roll).position + bend(vec2(side / 2), side, roll).position) / 2.F;
  eye = middle * (torusAim * roll * smoothstep(side / 4, 0.8F * side, pose.span)) + back * distance;

  const auto row = [&](vec3 axis) { return vec4(axis, -dot(axis, eye)); };
  const vec2 scale = 2 * pixelsPerCell / canvas;
  const vec4 depth = row(-back / distance);
  toClip =
      transpose(mat4(row(right * scale.x), row(up * scale.y), depth - vec4(0, 0, 0, 2 * nearPlane), depth));
  findFootprint();
}

void Lens::findFootprint() {
  high = vec2(side / 2);
  low = -high;
  if (roll > 0) return;
  low = high = {};
  for (const vec2 corner : {vec2(0, 0), vec2(0, 1), vec2(1, 0), vec2(1, 1)}) {
    const vec3 ray = rayThrough(corner * canvas);
    const vec2 ground = vec2(eye) + vec2(ray) * (eye.z / max(-ray.z, 0.01F * distance));
    low = max(min(low, ground), -reach);
    high = min(max(high, ground), reach);
  }
}

vec3 Lens::rayThrough(vec2 pixel) const {
  const vec2 across = (pixel - canvas / 2.F) / pixelsPerCell;
  return right * across.x - up * across.y - back * distance;
}

// A pixel, and a depth that is negative where the place is behind the camera or faces away.
vec3 Lens::toScreen(vec2 offset) const {
  const Spot spot = bend(offset, side, roll);
  const vec4 clip = toClip * vec4(spot.position, 1);
  const bool facing = clip.w > nearPlane && dot(spot.normal, eye - spot.position) > 0;
  return {(vec2(clip.x, -clip.y) / clip.w + 1.F) * canvas / 2.F, facing ? clip.w : -1};
}

std::optional<vec2> Lens::project(vec2 offset) const {
  const vec3 seen = toScreen(offset);
  return seen.z > 0 ? std::optional(vec2(seen)) : std::nullopt;
}

std::optional<vec2> Lens::offsetAt(vec2 pixel) const {
  if (roll > 0) return offsetOnTorus(pixel);
  const vec3 ray = rayThrough(pixel);
  const vec2 ground = vec2(eye) - vec2(ray) * (eye.z / ray.z);
  return ray.z < 0 && length(ground) < reach ? std::optional(ground) : std::nullopt;
}

// Newton's method from a lattice of starts; the nearest hit wins.
std::optional<vec2> Lens::offsetOnTorus(vec2 pixel) const {
  constexpr int starts = 12, iterations = 10;
  constexpr float tolerance = 0.02F;  // pixels
  const float nudge = side / 2048, longestStep = side / starts;
  std::optional<vec2> hit;
  float nearest = std::numeric_limits<float>::max();
  for (int start = 0; start < starts * starts; ++start) {
    vec2 offset = vec2(ivec2(start % starts, start / starts) - starts / 2) * longestStep;
    vec3 seen = toScreen(offset);
    for (int i = 0; i < iterations; ++i) {
      const mat2 slope(toScreen(offset + vec2(nudge, 0)) - seen, toScreen(offset + vec2(0, nudge)) - seen);
      offset += clamp(inverse(slope) * (pixel - vec2(seen)) * nudge, -longestStep, longestStep);
      seen = toScreen(offset);
    }
    const bool onSheet = roll == 1 || max(abs(offset.x), abs(offset.y)) <= side / 2;
    if (onSheet && seen.z > 0 && seen.z < nearest && length(pixel - vec2(seen)) < tolerance) {
      nearest = seen.z;
      hit = offset;
    }
  }
  return hit;
}

}  // namespace nullwell::view
