#include "stars/stars.hpp"
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

TEST_CASE("a 15-Sun star returns 2.3 Suns of metals, and a metal-free 200-Sun star 98.5") {
  const Death supernova = deathOf(15, 0.001), giant = deathOf(200, 0);
  CHECK(supernova.kind == Death::neutronStar);
  CHECK_THAT(15 * supernova.ejecta, WithinAbs(13.6, 1e-12));
  CHECK_THAT(supernova.metalsReturned(15, 0.001), WithinAbs(2.3256, 1e-12));
  CHECK(giant.kind == Death::pairInstability);
  CHECK_THAT(giant.metalsReturned(200, 0), WithinAbs(98.5, 1e-12));
}

TEST_CASE("a star's mass and metals decide what it leaves") {
  const auto [suns, metals, kind, remnant] =
      GENERATE(table<double, double, Death::Kind, double>({{1, 0.01, Death::whiteDwarf, 0.503},
                                                           {7.9, 0.01, Death::whiteDwarf, 1.2551},
                                                           {8, 0.01, Death::neutronStar, 1.4},
                                                           {24, 0, Death::neutronStar, 1.4},
                                                           {25, 0.01, Death::explodedHole, 6.25},
                                                           {100, 0, Death::explodedHole, 25},
                                                           {139, 0, Death::quietHole, 69.5},
                                                           {140, 0, Death::pairInstability, 0},
                                                           {145, 0.01, Death::quietHole, 72.5},
                                                           {260, 0, Death::pairInstability, 0},
                                                           {262, 0, Death::quietHole, 131}}));
  const Death death = deathOf(suns, metals);
  CHECK(death.kind == kind);
  CHECK_THAT(suns * (1 - death.ejecta), WithinAbs(remnant, 1e-9));
  CHECK((death.newMetals > 0) == death.explodes());
}

TEST_CASE("the mass functions span their ranges, and a Sun lives ten of 13.8 gigayears") {
  CHECK_THAT(starAt(0, 0.01), WithinRel(0.1, 1e-9));
  CHECK_THAT(starAt(1, 0.01), WithinRel(150, 1e-9));
  CHECK_THAT(starAt(0, 0), WithinRel(20, 1e-9));
  CHECK_THAT(starAt(0.5, 0), WithinRel(std::sqrt(20.0 * 300), 1e-9));
  CHECK_THAT(*lifetime(1), WithinRel(10 / 13.8, 1e-12));
  CHECK_THAT(*lifetime(4), WithinRel(10 / 13.8 / 32, 1e-12));
}

TEST_CASE("a Kroupa population returns the observed gas and metals") {
  const Laws laws(64);
  constexpr int hosts = 2000;
  constexpr double birthMetals = 0.001;
  Bodies bodies = sorted(64, std::vector(hosts, gasBody(64, {1, 1}, {}, 20, 20 * birthMetals)));
  Stars stars(laws, Random("population"), 1);
  Clock clock(laws);
  Step step = clock.advance(laws);
  double formed = 0;
  for (Body& body : bodies.all()) {
    bodies.pending(body.id) = 10.05F;
    stars.form(0, body, bodies, birthMetals, step);
    formed += bodies.record(body.id).stars();
  }
  CHECK_THAT(formed, WithinRel(10.0 * hosts, 1e-9));
  CHECK_THAT(bodies.pending(0), WithinAbs(0.05, 1e-5));

  stars.age(bodies, step);
  CHECK(stars.deaths().empty());
  double supernovaEjecta = 0;
  while (!clock.ended(laws)) {
    stars.age(bodies, clock.advance(laws));
    for (const StarNews& star : stars.deaths())
      supernovaEjecta += star.death.explodes() ? lotMass * star.death.ejecta : 0;
  }
  double returned = 0;
  for (const Body& body : bodies.all()) returned += body.gas - 10;
  CHECK_THAT(returned / formed, WithinAbs(0.424, 0.015));
  CHECK_THAT(supernovaEjecta / formed, WithinAbs(0.168, 0.01));
  CHECK_THAT(stars.metalsMade() / formed, WithinAbs(0.029, 0.002));
}
