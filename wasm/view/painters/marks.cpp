#include "marks.hpp"

#include <numbers>

namespace nullwell::view {
namespace {

using namespace glm;

constexpr vec4 outlineColour{1, 1, 1, 0.95F}, traceColour{0.6F, 0.95F, 1, 1},
    hillColour{0.5F, 0.78F, 1, 0.85F};
constexpr vec4 horizonColour{1, 0.8F, 0.5F, 0.8F}, captureColour{0.45F, 0.9F, 1, 0.9F};
constexpr int circleSegments = 96, edgeSegments = 24;
constexpr float outlineMargin = 0.6F;  // cells
constexpr float leastRing = 3;         // pixels

vec2 onCircle(int segment) {
  const float angle = 2 * std::numbers::pi_v<float> * segment / circleSegments;
  return {cos(angle), sin(angle)};
}

vec2 offsetTo(const Lens& lens, dvec2 place) { return wrapped(place - lens.pose.target, lens.side); }

}  // namespace

void MarkPainter::addLine(const Lens& lens, vec2 from, vec2 to, vec4 colour) {
  const auto start = lens.project(from), end = lens.project(to);
  if (start && end && *start != *end) segments_.list.push_back({*start, *end, colour});
}

// Edges go in pieces, so that they bend with the torus.
void MarkPainter::addOutline(const Lens& lens, const Marks& marks) {
  const vec2 middle = offsetTo(lens, marks.outlineCorner + marks.outlineSize / 2.F);
  const vec2 half = min(marks.outlineSize / 2.F + outlineMargin, lens.side / 2);
  for (vec2 corner(1, 1); const int edge : {0, 1, 2, 3}) {
    const vec2 next = edge % 2 == 0 ? vec2(-corner.x, corner.y) : vec2(corner.x, -corner.y);
    const auto along = [&](float piece) { return middle + half * mix(corner, next, piece / edgeSegments); };
    for (int piece = 0; piece < edgeSegments; ++piece)
      addLine(lens, along(piece), along(piece + 1), outlineColour);
    corner = next;
  }
}

// Walks back from the newest place, so that a trail crosses the sheet's edge unbroken.
void MarkPainter::addTrace(const Lens& lens, const Marks& marks, bool endsAtTarget, dvec2 subject) {
  const auto placeAt = [&](int index) { return dvec2(marks.trace[index].y, marks.trace[index].x); };
  const int last = marks.trace.size() - 1;
  dvec2 place = endsAtTarget ? subject : placeAt(last);
  vec2 offset = offsetTo(lens, place);
  for (int index = last - 1; index >= 0; --index) {
    const vec2 earlier = offset + vec2(wrapped(placeAt(index) - place, lens.side));
    addLine(lens, offset, earlier, traceColour * vec4(1, 1, 1, sqrt((index + 1.F) / last)));
    place = placeAt(index);
    offset = earlier;
  }
}

void MarkPainter::addRing(vec2 middle, float radius, vec4 colour) {
  if (colour.a == 0) return;
  for (int i = 0; i < circleSegments; ++i) {
    segments_.list.push_back({middle + radius * onCircle(i), middle + radius * onCircle(i + 1), colour});
  }
}

void MarkPainter::paint(const Stage& stage, const Marks& marks, const Pilot& pilot) {
  const Lens& lens = stage.lens;
  const dvec2 subject = pilot.camera.anchor();
  if (pilot.nearness() < 1) {
    if (marks.outlineSize.x > 0) addOutline(lens, marks);
    if (!marks.trace.empty()) addTrace(lens, marks, pilot.followingBody(), subject);
  }
  if (pilot.followingBody() && marks.hillRadius > 0) {
    const auto rim = [&](int i) { return offsetTo(lens, subject) + marks.hillRadius * onCircle(i); };
    for (int i = 0; i < circleSegments; i += 2) addLine(lens, rim(i), rim(i + 1), hillColour);
  }
  if (const auto& well = pilot.well(); well && pilot.nearness() > 0) {
    const float horizon = well->horizon * lens.pixelsPerCell;
    const vec4 fade(1, 1, 1, smoothstep(leastRing, 4 * leastRing, horizon));
    addRing(lens.canvas / 2.F, horizon, horizonColour * fade);
    // The capture radius is hundreds of times smaller: until it can be seen, a dot stands for it.
    addRing(lens.canvas / 2.F, max(well->captureRadius * lens.pixelsPerCell, 1.F), captureColour * fade);
  }
  segments_.drawQuads(line_);
}

}  // namespace nullwell::view
