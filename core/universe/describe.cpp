#include "universe/describe.hpp"

namespace nullwell {

namespace {

constexpr double faintestMetals = 0.01;  // of the Sun's: less reads as none yet

Json describePlanet(const UniverseState& universe, const Body& body) {
  const MatterAge& matter = *universe.matter;
  if (!isPlanet(matter.bodies.record(body.id))) return {};
  Json trail = Json::array();
  for (const Point at : matter.planets.trail(body.id)) trail.push_back(placeOf(universe, at));
  const auto orbit = orbitOf(body, matter.wells, matter.bodies.torus(), matter.clock.dilutedG(matter.laws));
  return object({{"well", orbit ? Json(orbit->well->id) : Json()},
                 {"orbit", orbit ? Json(orbit->distance) : Json()},
                 {"hillRadius", orbit ? Json(orbit->hillRadius(body.mass)) : Json()},
                 {"trail", std::move(trail)}});
}

}  // namespace

Json placeOf(const UniverseState& universe, Point at) {
  return rowAndCol(Torus(universe.laws.side).cells(at));
}

const char* causeName(Well::Cause cause) {
  return std::array{"direct", "stellar", "hoop"}[static_cast<int>(cause)];
}

void addAddress(Json& json, const Address& address) {
  extend(json, {{"seed", address.seed},
                {"level", address.level},
                {"side", address.side},
                {"spin", address.spin},
                {"rule", address.rule},
                {"pattern", address.pattern ? Json(*address.pattern) : Json()}});
}

Json describe(const UniverseState& universe, const Well& well) {
  return object({{"id", well.id},
                 {"at", placeOf(universe, well.at)},
                 {"velocity", rowAndCol(well.velocity)},
                 {"mass", well.mass},
                 {"suns", well.mass * sunsPerCell},
                 {"spin", well.spin},
                 {"cause", causeName(well.cause)},
                 {"born", well.born},
                 {"shine", well.shine},
                 {"horizon", universe.ruptureG().schwarzschildRadius(well.mass, universe.laws.lightSpeed)},
                 {"captureRadius", universe.laws.captureRadius(well.mass)},
                 {"planets", well.planets},
                 {"returnedData", well.returnedData}});
}

Json describe(const UniverseState& universe, const Body& body) {
  return object({{"id", body.id},
                 {"at", placeOf(universe, body.at)},
                 {"velocity", rowAndCol(body.velocity)},
                 {"mass", body.mass},
                 {"gas", body.gas},
                 {"stars", body.mass - body.gas},
                 {"spin", universe.matter->bodies.record(body.id).spin},
                 {"planet", describePlanet(universe, body)}});
}

Json describe(const UniverseState& universe, const Galaxy& galaxy) {
  const MatterAge& matter = *universe.matter;
  Json wells = Json::array();
  for (const Well& well : matter.wells.all()) {
    if (glm::length(matter.bodies.torus().offset(galaxy.at, well.at)) <= galaxy.radius)
      wells.push_back(well.id);
  }
  const double metals = galaxy.gas.metalShare() / solarMetals;
  const Heat heat = galaxy.gas.heat(matter.clock.scale(matter.laws), matter.laws.life);
  return object({{"at", placeOf(universe, galaxy.at)},
                 {"radius", galaxy.radius},
                 {"body", galaxy.heaviest},
                 {"mass", galaxy.mass},
                 {"suns", galaxy.mass * sunsPerCell},
                 {"gas", galaxy.gas.mass},
                 {"stars", galaxy.mass - galaxy.gas.mass},
                 {"spin", galaxy.spin},
                 {"metals", metals < faintestMetals ? Json() : Json(metals)},
                 {"heat", std::array{"cold", "H₂", "too warm to cool"}[static_cast<int>(heat)]},
                 {"wells", std::move(wells)}});
}

}  // namespace nullwell
