#include "gravity/mesh.hpp"
#include <numbers>
#include "core/matter/sample.hpp"
#include "universe/matter_age.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

constexpr double pi = std::numbers::pi;

void weigh(Mesh& mesh, const Body& body) {
  mesh.scales(0).add(1,
                     [&](int) { return std::pair(Movers::of(body), Floats(body.mass, 0.0F, 0.0F, 0.0F)); });
}

Vector kickAt(const Mesh& mesh, const Body& body) {
  Vector kick;
  mesh.kicks().read(
      1, [&](int) { return Movers::of(body); },
      [&](int, Floats x, Floats y) { kick = {x.first(), y.first()}; });
  return kick;
}

template <class Value>
std::vector<float> gridOf(int side, const Value& value) {
  std::vector<float> grid;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) grid.push_back(static_cast<float>(value(Vector(col, row))));
  }
  return grid;
}

}  // namespace

TEST_CASE("a plane wave pulls as the five-point Poisson equation says") {
  const int side = GENERATE(8, 64, 512);
  const Vector k =
      GENERATE(Vector(1, 0), Vector(0, 1), Vector(1, 1), Vector(3, -2), Vector(4, 1)) * (2 * pi / side);
  CAPTURE(side, k.x, k.y);
  Mesh mesh(Laws(side), 1);
  Crew crew;
  mesh.addDensity(gridOf(side, [&](Vector at) { return 500 + 400 * std::cos(glm::dot(k, at) + 1); }));
  mesh.solve(1, crew);
  const double amplitude = 400 / (4 - 2 * std::cos(k.x) - 2 * std::cos(k.y));
  Dice dice(side);
  for (int i = 0; i < 20; ++i) {
    const Vector at = glm::floor(dice.vector(0, side));
    const Vector expected = -amplitude * std::sin(glm::dot(k, at) + 1) * Vector(std::sin(k.x), std::sin(k.y));
    checkClose(kickAt(mesh, gasBody(side, at)), expected, 2e-4 * amplitude * glm::length(k));
  }
}

TEST_CASE("a point mass pulls like a slab, 2GM/d, across the edges too") {
  const double mass = GENERATE(10.0, 50000.0);
  Mesh mesh(Laws(256), 1);
  Crew crew;
  weigh(mesh, gasBody(256, {255.6, 255.3}, {}, mass));
  mesh.solve(4 * pi, crew);
  checkClose(kickAt(mesh, gasBody(256, {5.6, 7.3})) / (2 * mass / 10), {-0.6, -0.8}, 0.01);
}

TEST_CASE("the mesh keeps momentum") {
  Dice dice(GENERATE(range(0, 5)));
  Mesh mesh(Laws(32), 1);
  Crew crew;
  std::vector<Body> bodies(50);
  for (Body& body : bodies) weigh(mesh, body = gasBody(32, dice.vector(0, 32), {}, dice(1, 50)));
  mesh.solve(1, crew);
  Vector net(0);
  double scale = 0;
  for (const Body& body : bodies) {
    net += kickAt(mesh, body) * double{body.mass};
    scale += glm::length(kickAt(mesh, body)) * body.mass;
  }
  CHECK(glm::length(net) < 1e-5 * scale);
}

TEST_CASE("a small ripple grows as t^(2/3)") {
  const int side = GENERATE(64, 256);
  const Vector k = GENERATE(Vector(1, 0), Vector(0, 1), Vector(1, 1)) * (2 * pi / side);
  const Laws laws(side);
  Crew crew;
  Stopwatch stopwatch;
  MatterAge matter(laws, Random(""), novaLattice(laws), crew);
  matter.ripple(gridOf(side, [&](Vector at) { return 0.004 * std::cos(glm::dot(k, at)); }));
  const auto contrast = [&] {
    double sum = 0;
    for (const Body& body : matter.bodies.all())
      sum += body.mass * std::cos(glm::dot(k, Torus(side).cells(body.at)));
    return 2 * sum / laws.matter;
  };
  const double start = matter.clock.now(), first = contrast();
  CHECK_THAT(first, WithinRel(0.004, 0.02));
  double worst = 0;
  while (!matter.clock.ended(laws)) {
    matter.step(stopwatch);
    if (matter.clock.steps() % 21 != 0) continue;
    worst = std::max(worst, std::abs(contrast() / first / std::pow(matter.clock.now() / start, 2.0 / 3) - 1));
  }
  CAPTURE(side, k.x, k.y);
  CHECK(worst < 0.03);
}
