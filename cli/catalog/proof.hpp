#pragma once

#include <span>
#include <string>
#include <vector>

#include "universe/address.hpp"

namespace nullwell::cli {

// Someone says that a universe shows this species at this moment.
struct Claim {
  std::string signature;
  int moment = 0;
};

// A state that a replay of our own has found.
struct ProvedFind {
  std::string signature, family;
  int tier = 0, moment = 0;
  std::string json, jsonWithoutFrames;
};

// Throws Refusal unless this release can replay that physics.
void requireOurPhysics(int64_t physics);

int latestMoment(std::span<const Claim> claims);

// The states that a universe shows up to a moment, or to its end if that comes first.
std::vector<ProvedFind> replay(const Address& address, int moment);

// The find that bears out each claim. Throws Refusal if one has none.
std::vector<ProvedFind> prove(std::span<const Claim> claims, std::span<const ProvedFind> found);

}  // namespace nullwell::cli
