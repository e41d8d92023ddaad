#include "picture.hpp"

#include <GLES3/gl3.h>

#ifndef __clang_analyzer__  // stb is not ours to lint
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace nullwell::view {

std::vector<uint8_t> canvasAsPng(glm::ivec2 size) {
  constexpr int channels = 4;
  std::vector<uint8_t> pixels(channels * size.x * size.y), file;
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  const auto keep = [](void* into, void* bytes, int count) {
    const auto* first = static_cast<uint8_t*>(bytes);
    static_cast<std::vector<uint8_t>*>(into)->assign(first, first + count);
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(keep, &file, size.x, size.y, channels, pixels.data(), channels * size.x);
  return file;
}

}  // namespace nullwell::view
