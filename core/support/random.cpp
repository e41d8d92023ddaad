#include "support/random.hpp"

#include <xxhash.h>

// Random123 refuses processors that it has not heard of. Its portable path is the one that ARM takes.
#define R123_USE_SSE 0
#ifdef __wasm__
#define __arm__  // NOLINT(bugprone-reserved-identifier)
#endif
#include <Random123/philox.h>

namespace nullwell {

Random::Random(std::string_view seed) : key_(XXH64(seed.data(), seed.size(), 0)) {}

std::array<uint32_t, 4> Random::bits(Purpose purpose, uint32_t index, uint32_t step) const {
  const auto drawn = r123::Philox4x32()({{index, step, static_cast<uint32_t>(purpose), 0}},
                                        {{static_cast<uint32_t>(key_), static_cast<uint32_t>(key_ >> 32)}});
  return {drawn[0], drawn[1], drawn[2], drawn[3]};
}

}  // namespace nullwell
