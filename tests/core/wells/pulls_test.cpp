#include "wells/pulls.hpp"
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("a well pulls by GM/d^2, softened at a quarter of a cell and tapered to nothing at four") {
  const double d = GENERATE(0.0, 0.1, 1.0, 3.0, 4.01);
  Bodies bodies = sorted(64, {gasBody(64, {63.5, 63 + d})});
  Well well = wellAt(64, {63.5, 63}, 100);
  pullAndDragBodies(well, bodies, plainStep(0.01, 0.5));
  const double taper = std::pow(std::max(0.0, 1 - d * d / 16), 2);
  checkClose(bodies.heirOf(0)->velocity, {0, -0.5 * taper * d / std::pow(d * d + 0.0625, 1.5)}, 1e-5);
}

TEST_CASE("frame dragging turns relative velocities by a d^-3 law, within its limits") {
  const auto [d, spin, angle] = GENERATE(table<double, double, double>(
      {{1, 0.8, 0.1}, {2, 0.8, 0.0125}, {2, -0.4, -0.00625}, {0.1, 0.8, 0.5}, {2, 6e-6, 0}}));
  const double mass = GENERATE(1.0, 5000.0);
  Bodies bodies = sorted(64, {gasBody(64, {5 + d, 5}, {1, 0}, mass)});
  Well well = wellAt(64, {5, 5}, 100, {}, spin);
  Step step = plainStep(0.01, 1);
  step.kick = 0;
  pullAndDragBodies(well, bodies, step);
  const Vector turned = bodies.heirOf(0)->velocity - well.velocity;
  CHECK_THAT(std::atan2(turned.y, turned.x), WithinRel(angle, 1e-3));
  CHECK_THAT(glm::length(turned), WithinAbs(1, 1e-6));
}

TEST_CASE("pulls, dragging and friction keep momentum") {
  const int side = GENERATE(8, 64);
  Dice dice(GENERATE(range(0, 5)));
  std::vector<Body> list(101);
  for (Body& body : list) body = gasBody(side, dice.vector(-5, 5), dice.vector(-1, 1), dice(1, 9));
  Bodies bodies = sorted(side, list);
  Well well = wellAt(side, dice.vector(-1, 1), 100, {2, 2}, 0.9);
  const Conserved before(bodies, {}, {&well, 1});
  applyFriction(well, bodies, plainStep(0.001, 0.5));
  CHECK(glm::length(well.velocity) < std::sqrt(8));
  pullAndDragBodies(well, bodies, plainStep(0.001, 0.5));
  checkClose(Conserved(bodies, {}, {&well, 1}).momentum, before.momentum, 1e-6 * before.mass);
}
