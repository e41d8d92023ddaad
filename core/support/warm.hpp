#pragma once

#include <cstddef>
#include <span>

namespace nullwell {

template <class T>
void touch(const T& value) {
  [[maybe_unused]] const volatile T kept = value;
}

// Reads one of an array's equal parts, which wrap, into the cache ahead of scattered use. Wasm has no
// prefetch, but lines that are read in order come from main memory several times as fast.
template <class Array>
void warmPart(const Array& array, int part, int parts) {
  constexpr size_t cacheLine = 64, staysInCache = 1 << 20;
  const auto bytes = std::as_bytes(std::span(array));
  if (bytes.size() <= staysInCache) return;
  const size_t length = bytes.size() / parts, first = length * (part % parts);
  std::byte seen{};
#pragma clang loop vectorize(disable) unroll(disable)
  for (size_t at = first; at < first + length; at += cacheLine) seen |= bytes[at];
  touch(seen);
}

}  // namespace nullwell
