#include "catalog/proof.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "catalog/refusal.hpp"
#include "common/record.hpp"
#include "universe/universe.hpp"

namespace nullwell::cli {

void requireOurPhysics(int64_t physics) {
  if (physics == physicsVersion) return;
  throw Refusal(Refusal::otherPhysics,
                fmt::format("These finds come from physics {}, and this catalog replays physics {}.", physics,
                            physicsVersion));
}

int latestMoment(std::span<const Claim> claims) {
  return std::ranges::max_element(claims, {}, &Claim::moment)->moment;
}

std::vector<ProvedFind> replay(const Address& address, int moment) {
  Universe universe(address);
  while (universe.moment() < moment && universe.phase() != Phase::ended) universe.step();
  std::vector<ProvedFind> found;
  for (auto& find : nlohmann::ordered_json::parse(universe.finds())) {
    const std::string family = find["family"];
    if (!isFamilyOfStates(family)) continue;
    const std::string whole = find.dump();
    find.erase("frames");
    found.push_back({.signature = find["signature"],
                     .family = family,
                     .tier = find["tier"],
                     .moment = find["moment"],
                     .json = whole,
                     .jsonWithoutFrames = find.dump()});
  }
  return found;
}

std::vector<ProvedFind> prove(std::span<const Claim> claims, std::span<const ProvedFind> found) {
  std::vector<ProvedFind> proved;
  for (const Claim& claim : claims) {
    const auto find = std::ranges::find(found, claim.signature, &ProvedFind::signature);
    if (find == found.end() || find->moment != claim.moment) {
      throw Refusal(Refusal::notProved,
                    fmt::format("A replay of this address does not find the state {} at moment {}.",
                                claim.signature, claim.moment));
    }
    proved.push_back(*find);
  }
  return proved;
}

}  // namespace nullwell::cli
