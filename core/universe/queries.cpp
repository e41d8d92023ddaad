// What a player can ask of a universe.

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "universe/describe.hpp"
#include "universe/lineage.hpp"

namespace nullwell {

namespace {

constexpr double galaxyReach = 3;  // cells
constexpr double widestPick = 16;  // cells

Point pointAt(const UniverseState& universe, double row, double col) {
  if (!std::isfinite(row) || !std::isfinite(col))
    throw InputError("A row and a column must be finite numbers.");
  return Torus(universe.laws.side).point(glm::mod(Vector(col, row), static_cast<double>(universe.laws.side)));
}

std::span<const Well> wellsOf(const UniverseState& universe) {
  return universe.matter ? universe.matter->wells.all() : std::span<const Well>();
}

// Keeps the nearest of the things that it is shown, within a reach.
template <class Thing>
struct Nearest {
  void consider(const Torus& torus, Point from, const Thing& thing) {
    const double apart = glm::length(torus.offset(from, thing.at));
    if (apart > distance) return;
    distance = apart;
    found = &thing;
  }

  double distance;
  const Thing* found = nullptr;
};

}  // namespace

std::string Universe::finds() const {
  Json finds = Json::array();
  for (const Entry& entry : state_->chronicle.entries()) {
    if (entry.isFind()) finds.push_back(describeFind(*state_, entry));
  }
  return finds.dump();
}

std::string Universe::events(int after) const {
  const auto& entries = state_->chronicle.entries();
  Json events = Json::array();
  for (auto entry = std::ranges::upper_bound(entries, after, {}, &Entry::moment); entry != entries.end();
       ++entry) {
    events.push_back(describeEvent(*state_, *entry));
  }
  return events.dump();
}

std::string Universe::wells() const {
  Json wells = Json::array();
  for (const Well& well : wellsOf(*state_)) wells.push_back(describe(*state_, well));
  return wells.dump();
}

std::string Universe::children() const {
  Json children = Json::array();
  if (phase() != Phase::ended) return children.dump();
  std::vector<const Well*> parents;
  for (const Well& well : wellsOf(*state_)) parents.push_back(&well);
  std::ranges::sort(parents, [](const Well* a, const Well* b) {
    return a->mass != b->mass ? a->mass > b->mass : a->id < b->id;
  });
  if (parents.empty()) parents.push_back(nullptr);
  for (const Well* well : parents) {
    const Address child = childOf(address(), well);
    children.push_back(object(
        {{"well", well != nullptr ? Json(well->id) : Json()},
         {"mass", well != nullptr ? well->mass : 0},
         {"address",
          object(
              {{"seed", child.seed}, {"level", child.level}, {"side", child.side}, {"spin", child.spin}})}}));
  }
  return children.dump();
}

std::string Universe::body(uint32_t id) const {
  const Body* const body = state_->matter ? state_->matter->bodies.heirOf(id) : nullptr;
  return (body != nullptr ? describe(*state_, *body) : Json()).dump();
}

std::string Universe::well(uint32_t id) const {
  const Well* const well = state_->matter ? state_->matter->wells.heirOf(id) : nullptr;
  return (well != nullptr ? describe(*state_, *well) : Json()).dump();
}

std::string Universe::galaxy(double row, double col) const {
  const Point at = pointAt(*state_, row, col);
  const auto galaxy =
      state_->matter ? galaxyNear(state_->matter->bodies, state_->laws, at, galaxyReach) : std::nullopt;
  return (galaxy ? describe(*state_, *galaxy) : Json()).dump();
}

// Wells and planets are points in a galaxy, so they win within the reach, and the galaxy beyond it.
std::string Universe::pick(double row, double col, double reach) const {
  const Point at = pointAt(*state_, row, col);
  if (!state_->matter) return Json().dump();
  Bodies& bodies = state_->matter->bodies;
  reach = reach > 0 ? std::min(reach, widestPick) : 0;

  Nearest<Well> well{reach};
  for (const Well& each : wellsOf(*state_)) well.consider(bodies.torus(), at, each);
  Nearest<Body> planet{well.distance};
  bodies.forEachRunNear(at, reach, [&](std::span<Body> run) {
    for (const Body& body : run) {
      if (body.mass > 0 && isPlanet(bodies.record(body.id))) planet.consider(bodies.torus(), at, body);
    }
  });
  if (planet.found != nullptr)
    return object({{"kind", "planet"}, {"body", describe(*state_, *planet.found)}}).dump();
  if (well.found != nullptr)
    return object({{"kind", "well"}, {"well", describe(*state_, *well.found)}}).dump();
  const auto galaxy = galaxyNear(bodies, state_->laws, at, reach);
  return (galaxy ? object({{"kind", "galaxy"}, {"galaxy", describe(*state_, *galaxy)}}) : Json()).dump();
}

int Universe::cellsIn(int top, int left, int rows, int cols) const {
  const int side = state_->laws.side;
  int count = 0;
  for (int row = 0; row < std::min(rows, side); ++row) {
    for (int col = 0; col < std::min(cols, side); ++col) {
      count += state_->field.occupied(top % side + row, left % side + col) ? 1 : 0;
    }
  }
  return count;
}

}  // namespace nullwell
