#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <xsimd/xsimd.hpp>

namespace nullwell {

// Four lanes on every target, so that sums across lanes add up in the same order everywhere.
inline constexpr int lanes = 4;

#ifdef __wasm__
template <class T>
using Batch = xsimd::batch<T, xsimd::wasm>;
#else
template <class T>
using Batch = xsimd::make_sized_batch_t<T, 16 / sizeof(T)>;
#endif

using Floats = Batch<float>;
using Ints = Batch<int32_t>;
using Words = Batch<uint32_t>;

constexpr int wholeBatches(int count) { return (count + lanes - 1) / lanes * lanes; }

// As two's complement, which takes a single instruction.
inline Floats toFloats(Words words) { return xsimd::to_float(xsimd::bitwise_cast<int32_t>(words)); }

// Toward zero, as two's complement. xsimd's own conversion goes lane by lane in wasm.
inline Words truncated(Floats values) {
#ifdef __wasm__
  return wasm_i32x4_trunc_sat_f32x4(values);
#else
  return xsimd::bitwise_cast<uint32_t>(xsimd::to_int(values));
#endif
}

// A constant for a hot loop, to be made outside it. V8 builds one that it can see through afresh at each
// use, in three instructions; this one stays in a register.
template <class T>
Batch<T> held(T constant) {
  const volatile T hidden = constant;
  return Batch<T>(T{hidden});
}

// To the nearest, as two's complement, for magnitudes up to `limit`. Adding 1.5 * 2^23 leaves the integer
// in the mantissa: two instructions where wasm's checked conversion takes seven.
class Rounder {
 public:
  static constexpr float limit = 0x1p22F;

  Words operator()(Floats values) const {
    return xsimd::bitwise_cast<uint32_t>(values + bias_) - xsimd::bitwise_cast<uint32_t>(bias_);
  }

 private:
  Floats bias_ = held(3 * limit);
};

template <uint32_t... Lanes>
Floats shuffled(Floats first, Floats second) {
  using Packed = float __attribute__((vector_size(16)));
  return std::bit_cast<Floats>(
      __builtin_shufflevector(std::bit_cast<Packed>(first), std::bit_cast<Packed>(second), Lanes...));
}

inline std::array<Floats, lanes> transposed(Floats a, Floats b, Floats c, Floats d) {
  const Floats abLow = shuffled<0, 4, 1, 5>(a, b), abHigh = shuffled<2, 6, 3, 7>(a, b);
  const Floats cdLow = shuffled<0, 4, 1, 5>(c, d), cdHigh = shuffled<2, 6, 3, 7>(c, d);
  return {shuffled<0, 1, 4, 5>(abLow, cdLow), shuffled<2, 3, 6, 7>(abLow, cdLow),
          shuffled<0, 1, 4, 5>(abHigh, cdHigh), shuffled<2, 3, 6, 7>(abHigh, cdHigh)};
}

// The sixteen bytes from here on, whatever their types.
template <class Vector>
Vector loaded(const void* from) {
  Vector values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

template <class T, class Arch>
std::array<T, lanes> toArray(xsimd::batch<T, Arch> batch) {
  return std::bit_cast<std::array<T, lanes>>(batch);
}

// In one fixed order, which xsimd's reduction does not promise from target to target.
inline float sumOf(Floats values) {
  const auto lane = toArray(values);
  return (lane[0] + lane[1]) + (lane[2] + lane[3]);
}

}  // namespace nullwell
