#pragma once

#include <string>

#include "universe/universe.hpp"

namespace nullwell::cli {

// A few lines for people to read.
std::string summaryOf(const Universe& universe);

}  // namespace nullwell::cli
