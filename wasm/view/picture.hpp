#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace nullwell::view {

// What has just been drawn on the canvas, as a PNG file.
std::vector<uint8_t> canvasAsPng(glm::ivec2 size);

}  // namespace nullwell::view
