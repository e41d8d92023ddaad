#include "wells/planets.hpp"

#include <algorithm>

#include "matter/pair.hpp"
#include "support/maths.hpp"

namespace nullwell {

namespace {

constexpr double leastOrbit = 2;  // cells: anything nearer is part of the well's disc
constexpr uint32_t none = ~0U;

}  // namespace

double Orbit::hillRadius(double mass) const { return distance * maths::cbrt(mass / (3 * well->mass)); }

std::optional<Orbit> orbitOf(const Body& body, const Wells& wells, const Torus& torus, double dilutedG) {
  const Well* const well = body.mass < leastPlanetMass ? nullptr : wells.nearest(body.at);
  if (well == nullptr) return std::nullopt;
  const Relative relative(torus, *well, body);
  if (!relative.boundTo(dilutedG * well->mass) || lengthSquared(relative.offset) < leastOrbit * leastOrbit)
    return std::nullopt;
  return Orbit{well, glm::length(relative.offset), glm::length(relative.velocity)};
}

void Planets::prepare(const Wells& wells, double dilutedG) { sieve_.fill(wells.all(), dilutedG, leastOrbit); }

void Planets::watch(int band, Bodies& bodies, const Wells& wells, double dilutedG) {
  Watch& watch = watches_[band];
  watch.holders.clear();
  watch.found.clear();
  if (wells.all().empty()) return;
  follow(band, bodies, wells, dilutedG);

  // Without a branch, since which bodies are heavy is as good as random.
  const std::span<Body> inBand = bodies.inBand(band);
  if (watch.heavy.size() < inBand.size()) watch.heavy.resize(inBand.size());
  const Body** const heavy = watch.heavy.data();
  size_t count = 0;
  for (const Body& body : inBand) {
    heavy[count] = &body;
    count += static_cast<size_t>(body.mass >= leastPlanetMass);
  }
  size_t suspects = 0;
  for (const Body* body : std::span(heavy, count)) {
    heavy[suspects] = body;
    suspects += static_cast<size_t>(sieve_.mayBeBound(*body));
  }

  for (const Body* body : std::span(heavy, suspects)) {
    const auto orbit = orbitOf(*body, wells, bodies.torus(), dilutedG);
    if (!orbit) continue;
    uint8_t& boundSteps = bodies.record(body->id).boundSteps;
    if (boundSteps == boundStepsNeeded) continue;
    if (++boundSteps == boundStepsNeeded) watch.found.push_back({body, *orbit});
  }
}

// Each band's task also takes an equal part of the known planets, wherever they are.
void Planets::follow(int part, Bodies& bodies, const Wells& wells, double dilutedG) {
  for (size_t i = trails_.size() * part / watches_.size(); i < trails_.size() * (part + 1) / watches_.size();
       ++i) {
    Trail& trail = trails_[i];
    const Body* const body = bodies.heirOf(trail.id);
    if (body == nullptr || body->id != trail.id) {
      trail.id = none;
      continue;
    }
    trail.ring[trail.steps++ % trail.ring.size()] = body->at;
    const auto orbit =
        sieve_.mayBeBound(*body) ? orbitOf(*body, wells, bodies.torus(), dilutedG) : std::nullopt;
    const Well* holder = orbit ? orbit->well : wells.heirOf(trail.well);
    if (holder != nullptr && !wells.areNear(holder->at, body->at)) holder = nullptr;
    trail.well = holder != nullptr ? holder->id : none;
    if (holder != nullptr) watches_[part].holders.push_back(holder);
  }
}

const Planets::News& Planets::report(Wells& wells) {
  for (size_t i = trails_.size(); i-- > 0;) {
    if (trails_[i].id != none) continue;
    trails_[i] = trails_.back();
    trails_.pop_back();
  }

  news_ = {};
  const std::span<Well> all = wells.all();
  for (Well& well : all) well.planets = 0;
  for (const Watch& watch : watches_) {
    for (const Well* holder : watch.holders) ++all[holder - all.data()].planets;
    for (const Planet& planet : watch.found) {
      news_.planets.push_back(planet);
      ++all[planet.orbit.well - all.data()].planets;
      trails_.push_back({planet.body->id, 1, planet.orbit.well->id, {planet.body->at}});
    }
  }
  for (Well& well : all) {
    const auto reaches = [&](uint32_t size) { return well.planets >= size && well.mostPlanets < size; };
    if (reaches(systemSize)) news_.systems.push_back(&well);
    if (reaches(greatSystemSize)) news_.greatSystems.push_back(&well);
    well.mostPlanets = std::max(well.mostPlanets, well.planets);
  }
  return news_;
}

std::vector<Point> Planets::trail(uint32_t id) const {
  std::vector<Point> points;
  const auto trail = std::ranges::find(trails_, id, &Trail::id);
  if (trail == trails_.end()) return points;
  const uint32_t length = trail->ring.size();
  for (uint32_t i = std::max(trail->steps, length) - length; i < trail->steps; ++i)
    points.push_back(trail->ring[i % length]);
  return points;
}

}  // namespace nullwell
