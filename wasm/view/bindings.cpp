// What web/js/view.js calls. Places are (x, y) here: a column, then a row.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "scene.hpp"

namespace nullwell::view {
namespace {

using emscripten::val;

struct Point {
  bool seen;
  double x, y;
};

struct Scale {
  double cellsPerPixel;
  bool following, diving;
  uint32_t well;
  double progress, horizon, captureRadius, horizonPixels, capturePixels;
};

template <class Element>
val viewOf(const void* first, size_t count) {
  return val(emscripten::typed_memory_view(count, static_cast<const Element*>(first)));
}

Pilot& pilot(Scene& scene) { return scene.change().pilot; }
Marks& marks(Scene& scene) { return scene.change().marks; }
Lens lens(const Scene& scene) { return scene.controls().pilot.camera.lens(); }

Scale scale(const Scene& scene) {
  const Pilot& steering = scene.controls().pilot;
  const FrameWell well = steering.well().value_or(FrameWell{});
  const double perCell = lens(scene).pixelsPerCell;
  return {1 / perCell,
          steering.following(),
          steering.diving(),
          well.id,
          steering.progress(),
          well.horizon,
          well.captureRadius,
          well.horizon * perCell,
          well.captureRadius * perCell};
}

Point placeAt(const Scene& scene, float x, float y) {
  const Lens seen = lens(scene);
  const auto offset = seen.offsetAt({x, y});
  const glm::dvec2 place =
      glm::mod(seen.pose.target + glm::dvec2(offset.value_or(glm::vec2())), double{seen.side});
  return {offset.has_value(), place.x, place.y};
}

Point project(const Scene& scene, double x, double y) {
  const Lens seen = lens(scene);
  const auto pixel = seen.project(wrapped(glm::dvec2(x, y) - seen.pose.target, seen.side));
  return pixel ? Point{true, pixel->x, pixel->y} : Point{};
}

void bindShapes() {
  emscripten::value_object<Point>("Point")
      .field("seen", &Point::seen)
      .field("x", &Point::x)
      .field("y", &Point::y);
  emscripten::value_object<Scale>("Scale")
      .field("cellsPerPixel", &Scale::cellsPerPixel)
      .field("following", &Scale::following)
      .field("diving", &Scale::diving)
      .field("well", &Scale::well)
      .field("progress", &Scale::progress)
      .field("horizon", &Scale::horizon)
      .field("captureRadius", &Scale::captureRadius)
      .field("horizonPixels", &Scale::horizonPixels)
      .field("capturePixels", &Scale::capturePixels);
}

void bindCamera(const emscripten::class_<Scene>& type) {
  type.function(
          "pan", +[](Scene& scene, float x, float y) { pilot(scene).pan({x, y}); })
      .function(
          "orbit", +[](Scene& scene, float x, float y) { pilot(scene).camera.orbit({x, y}); })
      .function(
          "zoomAt", +[](Scene& scene, float x, float y, float by) { pilot(scene).zoomAt({x, y}, by); })
      .function(
          "home", +[](Scene& scene, bool flat) { pilot(scene).home(flat); })
      .function(
          "flyTo", +[](Scene& scene, double x, double y, float span) { pilot(scene).flyTo({x, y}, span); })
      .function(
          "followBody",
          +[](Scene& scene, uint32_t id, float span) {
            if (const auto& frame = scene.frame()) pilot(scene).followBody(*frame, id, span);
          })
      .function(
          "followWell",
          +[](Scene& scene, uint32_t id, float span) {
            if (const auto& frame = scene.frame()) pilot(scene).followWell(*frame, id, span);
          })
      .function(
          "release", +[](Scene& scene) { pilot(scene).release(); })
      .function(
          "dive",
          +[](Scene& scene, uint32_t id) { return scene.frame() && pilot(scene).dive(*scene.frame(), id); })
      .function(
          "surface", +[](Scene& scene) { pilot(scene).surface(); })
      .function(
          "setTorus", +[](Scene& scene, bool torus) { pilot(scene).camera.setTorus(torus); })
      .function("scale", &scale)
      .function("placeAt", &placeAt)
      .function("project", &project);
}

void bindSettings(const emscripten::class_<Scene>& type) {
  type.function(
          "setLayers", +[](Scene& scene, uint32_t layers) { scene.change().layers = layers; })
      .function(
          "setOutline",
          +[](Scene& scene, float x, float y, float width, float height) {
            marks(scene).outlineCorner = {x, y};
            marks(scene).outlineSize = {width, height};
          })
      .function(
          "traceBuffer",
          +[](Scene& scene, uint32_t places) {
            marks(scene).trace.resize(places);
            return viewOf<float>(marks(scene).trace.data(), 2 * places);
          })
      .function(
          "setHillRadius", +[](Scene& scene, float radius) { marks(scene).hillRadius = radius; })
      .function(
          "setReducedMotion",
          +[](Scene& scene, bool reduced) {
            scene.change().reducedMotion = reduced;
            pilot(scene).camera.setReducedMotion(reduced);
          })
      .function(
          "setQuality", +[](Scene& scene, float quality) { scene.change().quality.hold(quality); })
      .function("points", +[](const Scene& scene) { return scene.controls().quality.moving().framePoints; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(view) {
  bindShapes();
  const emscripten::class_<Scene> type("Scene");
  type.constructor()
      .function(
          "frameBuffer",
          +[](Scene& scene, uint32_t size) { return viewOf<uint8_t>(scene.frameBuffer(size).data(), size); })
      .function("acceptFrame", &Scene::acceptFrame)
      .function("reset", &Scene::reset)
      .function("restore", &Scene::restore)
      .function(
          "resize", +[](Scene& scene, float x, float y, float ratio) { scene.resize({x, y}, ratio); })
      .function("draw", &Scene::draw)
      .function(
          "picture", +[](Scene& scene) {
            const auto file = scene.picture();
            return viewOf<uint8_t>(file.data(), file.size());
          });
  bindCamera(type);
  bindSettings(type);
}

}  // namespace nullwell::view
