#include <cmath>

#include "universe/describe.hpp"

namespace nullwell {

namespace {

const char* kindName(Entry::Kind kind) {
  return std::array{"state",      "planet",          "system", "well",   "great-system",
                    "first-star", "first-supernova", "nova",   "rupture"}[static_cast<int>(kind)];
}

// Planets are told apart by the octave of their mass, systems by their size and wells by their cause.
std::string speciesOfMatter(const Entry& entry) {
  if (entry.kind == Entry::Kind::well) return causeName(entry.cause);
  return std::to_string(entry.kind == Entry::Kind::planet ? std::ilogb(entry.mass)
                                                          : static_cast<int>(entry.subject));
}

int tierOfMatter(Entry::Kind kind) {
  return kind == Entry::Kind::well ? 1 : kind == Entry::Kind::planet ? 2 : 3;
}

void addStateDetails(Json& find, const StateFind& state) {
  Json frames;
  for (const std::string& frame : state.frames) frames.push_back(frame);
  extend(find,
         {{"box",
           object({{"top", state.top}, {"left", state.left}, {"rows", state.rows}, {"cols", state.cols}})},
          {"frames", std::move(frames)}});
}

Json matterDetails(const Entry& entry) {
  if (entry.kind == Entry::Kind::system) return object({{"well", entry.well}, {"planets", entry.subject}});
  if (entry.kind == Entry::Kind::well) {
    return object(
        {{"id", entry.well}, {"cause", causeName(entry.cause)}, {"mass", entry.mass}, {"spin", entry.spin}});
  }
  return object({{"id", entry.subject},
                 {"well", entry.well},
                 {"orbit", entry.orbit},
                 {"mass", entry.mass},
                 {"spin", entry.spin},
                 {"hillRadius", entry.hillRadius},
                 {"speed", entry.speed}});
}

}  // namespace

Json describeFindBriefly(const UniverseState& universe, const Entry& entry) {
  const StateFind* const state =
      entry.kind == Entry::Kind::state ? &universe.chronicle.state(entry) : nullptr;
  const bool isState = state != nullptr;
  const std::string_view family = isState ? familyName(state->family) : kindName(entry.kind);
  return object(
      {{"family", family},
       {"tier", isState ? state->tier : tierOfMatter(entry.kind)},
       {"signature", hex(isState ? state->signature : speciesSignature(family, speciesOfMatter(entry)))},
       {"flip", entry.flip},
       {"step", std::max(0, entry.moment - novaMoment)},
       {"at", isState ? rowAndCol(Vector(state->col, state->row)) : placeOf(universe, entry.motion.at)},
       {"cells", isState ? state->cells : static_cast<int>(std::lround(entry.mass))},
       {"period", isState ? state->period : 0},
       {"velocity", rowAndCol(isState ? Vector(state->velocityCols, state->velocityRows)
                                      : Vector(entry.motion.velocity))}});
}

Json describeFind(const UniverseState& universe, const Entry& entry) {
  Json find = describeFindBriefly(universe, entry);
  extend(find, {{"index", entry.find},
                {"moment", entry.moment},
                {"physics", physicsVersion},
                {"announced", Json(entry.announced != 0)}});
  if (entry.kind == Entry::Kind::state) {
    addStateDetails(find, universe.chronicle.state(entry));
  } else {
    extend(find, {{kindName(entry.kind), matterDetails(entry)}});
  }
  return find;
}

Json describeEvent(const UniverseState& universe, const Entry& entry) {
  Json event = object({{"type", entry.isFind() ? "find" : kindName(entry.kind)}, {"moment", entry.moment}});
  if (entry.isFind()) {
    extend(event, {{"find", describeFind(universe, entry)}});
  } else if (entry.kind == Entry::Kind::greatSystem) {
    extend(event,
           {{"at", placeOf(universe, entry.motion.at)}, {"well", entry.well}, {"planets", entry.subject}});
  } else if (entry.kind == Entry::Kind::firstStar || entry.kind == Entry::Kind::firstSupernova) {
    extend(event, {{"at", placeOf(universe, entry.motion.at)}, {"suns", entry.mass}});
  }
  return event;
}

}  // namespace nullwell
