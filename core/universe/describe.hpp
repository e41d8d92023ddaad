#pragma once

// A universe's parts as JSON, in the shapes that web/js/engine-types.js gives.

#include "stars/galaxy.hpp"
#include "universe/json.hpp"
#include "universe/state.hpp"

namespace nullwell {

void addAddress(Json& json, const Address& address);
Json placeOf(const UniverseState& universe, Point at);
Json describe(const UniverseState& universe, const Well& well);
Json describe(const UniverseState& universe, const Body& body);
Json describe(const UniverseState& universe, const Galaxy& galaxy);

// A find as the run record has it, and with all that a card needs besides.
Json describeFindBriefly(const UniverseState& universe, const Entry& entry);
Json describeFind(const UniverseState& universe, const Entry& entry);
Json describeEvent(const UniverseState& universe, const Entry& entry);

const char* causeName(Well::Cause cause);

}  // namespace nullwell
