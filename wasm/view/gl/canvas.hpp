#pragma once

// The little that GLES3 cannot say about the page's canvas.

#include <glm/vec2.hpp>

namespace nullwell::view {

// Makes current the WebGL2 context that the module was created with.
void adoptCanvas();

// Switches on the extensions that the view needs, as a restored context must do again.
void enableExtensions();

// Whether the CPU stands in for a GPU, with full floats at hand, which it handles faster than halves.
bool drawsInSoftware();

void resizeCanvas(glm::ivec2 size);

}  // namespace nullwell::view
