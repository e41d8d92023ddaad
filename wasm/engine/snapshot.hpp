#pragma once

#include <emscripten/val.h>

#include <span>

#include "universe/universe.hpp"

namespace nullwell {

// A Uint8Array over wasm memory, with no copy.
emscripten::val viewOf(std::span<const std::byte> bytes);

// Snapshots are Uint8Arrays in JavaScript's memory, copied straight to and from the state, so they
// need no room in the universe's own.
emscripten::val takeSnapshot(Universe& universe);

// Throws InputError, with the universe untouched, unless the snapshot is of this address and release.
void restoreSnapshot(Universe& universe, const emscripten::val& snapshot);

}  // namespace nullwell
