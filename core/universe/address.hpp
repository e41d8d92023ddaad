#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nullwell {

// Raised whenever a release gives some address another history.
inline constexpr int physicsVersion = 1;

// An address as a user gave it. Numbers are text too, so that one parser words every refusal.
struct AddressRequest {
  std::optional<std::string> seed{}, level{}, side{}, spin{}, rule{};
  std::optional<std::string> pattern{};  // the text of an RLE or plaintext file
  int defaultSide = 256;
};

// A checked address with nothing left out. It alone decides a universe's history.
struct Address {
  std::string seed;
  int level = 0;
  int side = 0;
  double spin = 0;
  std::string rule;                    // in B/S notation
  std::optional<std::string> pattern;  // as canonical RLE
  std::vector<std::string> notices;    // what the user should know about how the request was read
};

// Both throw InputError.
Address resolveAddress(const AddressRequest& request);
int parseThreads(std::string_view text);

}  // namespace nullwell
