#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "catalog/proof.hpp"

namespace nullwell::cli {

inline constexpr size_t mostBodyBytes = 256 << 10;  // room for a pattern that fills side 256
inline constexpr size_t mostClaims = 256;

struct Submission {
  Address address;
  std::vector<Claim> claims;
};

// Reads the body of a request. Throws InputError.
Submission parseSubmission(std::string_view body);

}  // namespace nullwell::cli
