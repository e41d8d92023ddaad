#pragma once

#include <string>

#include "universe/universe.hpp"

namespace nullwell::cli {

// The bytes of a PNG file: the field up to the Nova, the sky after it.
std::string pictureOf(Universe& universe);

}  // namespace nullwell::cli
