#include "wells/falls.hpp"
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// The inbound state at a distance, on the conic with this pericentre and eccentricity, by the vis-viva law.
Relative inbound(double gm, double closest, double eccentricity, double distance) {
  const double across = std::sqrt(gm * closest * (1 + eccentricity)) / distance;
  const double speedSquared = gm * (2 / distance - (1 - eccentricity) / closest);
  const Vector out(0.6, 0.8), side(-0.8, 0.6);
  return {out * distance, side * across - out * std::sqrt(speedSquared - across * across)};
}

}  // namespace

TEST_CASE("a Kepler orbit falls just when its pericentre is inside the capture radius") {
  const auto [radius, distance, eccentricity] =
      GENERATE(table<double, double, double>({{0.1, 0.5, 0.8},
                                              {0.1, 0.5, 1},
                                              {0.1, 0.5, 3},
                                              {1e-8, 0.05, 1 - 1e-7},
                                              {1e-8, 0.05, 1},
                                              {1e-8, 0.05, 1 + 1e-6}}));
  const double gm = 1e-3, longStep = 100;
  CHECK_THAT(pericentre(inbound(gm, radius, eccentricity, distance), gm), WithinRel(radius, 1e-9));
  CHECK(fallsIn(inbound(gm, 0.999 * radius, eccentricity, distance), gm, radius, longStep));
  CHECK_FALSE(fallsIn(inbound(gm, 1.001 * radius, eccentricity, distance), gm, radius, longStep));
}

TEST_CASE("a body falls only if it is inside, or inbound and there within the step") {
  CHECK(fallsIn({{1, 0}, {-2, 0}}, 1, 0.2, 0.401));
  CHECK_FALSE(fallsIn({{1, 0}, {-2, 0}}, 1, 0.2, 0.399));
  CHECK_FALSE(fallsIn({{1, 0}, {2, 0}}, 1, 0.2, 10));
  CHECK(fallsIn({{0.19, 0}, {50, 50}}, 1, 0.2, 0));
  CHECK(fallsIn({{0, 0}, {0, 0}}, 1, 0.2, 0));
}

TEST_CASE("the disc takes the tangential velocity of bound bodies within a cell, and keeps momentum") {
  const auto [distance, speed, settles] =
      GENERATE(table<double, double, bool>({{0.9, 1.4, true}, {1.1, 1, false}, {0.9, 1.6, false}}));
  Bodies bodies = sorted(64, {gasBody(64, {63.5 + distance, 5}, {0.01, speed}, 10)});
  Well well = wellAt(64, {63.5, 5}, 100);
  feed(well, bodies, Laws(64), plainStep(0.01, 0.1), 2);
  CHECK_THAT(bodies.heirOf(0)->velocity.y - well.velocity.y, WithinAbs(settles ? 0 : speed, 1e-6));
  checkClose(Conserved(bodies, {}, {&well, 1}).momentum, {0.1, 10 * speed}, 1e-5);
}

TEST_CASE("a body from the disc falls, and brings its mass, metals, momentum and sense") {
  const double sense = GENERATE(-1, 1);
  Bodies bodies =
      sorted(64, {gasBody(64, {5.03, 5.04}, Vector(-0.6, -0.8) + sense * Vector(-0.4, 0.3), 10, 0.5)});
  Well well = wellAt(64, {5, 5}, 100);
  const Conserved before(bodies, {}, {&well, 1});
  feed(well, bodies, Laws(64), plainStep(0.01, 0.1), 2);
  CHECK(bodies.heirOf(0) == nullptr);
  CHECK(well.mass == 110);
  CHECK(well.metals == 0.5);
  CHECK(well.falls == 1);
  CHECK(well.shine == 10);
  CHECK(well.spin * sense > 0.2);
  checkClose(Conserved(bodies, {}, {&well, 1}).momentum, before.momentum, 1e-5);

  feed(well, bodies, Laws(64), plainStep(0.01, 1), 2);
  CHECK(well.shine < 6);
}

TEST_CASE("a fast body aimed at the well falls from beyond the disc") {
  Bodies bodies = sorted(64, {gasBody(64, {14, 5}, {-20, 0})});
  Well well = wellAt(64, {5, 5}, 100);
  feed(well, bodies, Laws(64), plainStep(0.01, 0.5), 20);
  CHECK(well.falls == 1);
}
