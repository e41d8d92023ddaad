#include "run/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace nullwell::cli {
namespace {

constexpr int size = Canvas::size;
constexpr int blurPasses = 3;    // of a box: close to a Gaussian
constexpr float rimWidth = 1.1;  // pixels

// Blurs along rows and transposes, so that two calls blur both ways.
void blurAndTurn(const std::vector<glm::vec3>& from, std::vector<glm::vec3>& to, int radius) {
  std::vector<glm::vec3> row(size), blurred(size);
  for (int y = 0; y < size; ++y) {
    std::copy_n(&from[y * size], size, row.begin());
    for (int pass = 0; pass < blurPasses; ++pass) {
      glm::vec3 sum(0);
      for (int x = -radius; x < radius; ++x) sum += row[x & (size - 1)];
      for (int x = 0; x < size; ++x) {
        sum += row[(x + radius) & (size - 1)];
        blurred[x] = sum / (2.F * radius + 1);
        sum -= row[(x - radius) & (size - 1)];
      }
      row.swap(blurred);
    }
    for (int x = 0; x < size; ++x) to[x * size + y] = row[x];
  }
}

// Highlights roll off toward white, then a gamma of 2.
uint8_t shown(float light) {
  light = std::max(light, 0.F);
  return static_cast<uint8_t>(255.99F * std::sqrt(light / (1 + light)));
}

}  // namespace

template <class Paint>
void Canvas::around(glm::vec2 centre, float reach, Paint paint) {
  const glm::ivec2 first = glm::ceil(centre - reach - 0.5F), last = glm::floor(centre + reach - 0.5F);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) paint(at(x, y), glm::vec2(x, y) + 0.5F - centre);
  }
}

void Canvas::glow(glm::vec2 centre, float radius, glm::vec3 light) {
  // (1 - r²/R²)³ has the integral πR²/4.
  const float perArea = 1 / (radius * radius);
  const glm::vec3 peak = light * (4 * std::numbers::inv_pi_v<float> * perArea);
  around(centre, radius, [&](glm::vec3& pixel, glm::vec2 offset) {
    const float inside = std::max(1 - glm::dot(offset, offset) * perArea, 0.F);
    pixel += peak * (inside * inside * inside);
  });
}

void Canvas::eclipse(glm::vec2 centre, float radius, glm::vec3 rim) {
  around(centre, radius + 3 * rimWidth, [&](glm::vec3& pixel, glm::vec2 offset) {
    const float outside = (glm::length(offset) - radius) / rimWidth;
    pixel = (pixel + rim * std::exp(-outside * outside)) * glm::smoothstep(-0.8F, 0.6F, outside);
  });
}

void Canvas::bloom(int radius, float strength) {
  std::vector<glm::vec3> turned(pixels_.size()), blurred(pixels_.size());
  blurAndTurn(pixels_, turned, radius);
  blurAndTurn(turned, blurred, radius);
  for (size_t index = 0; index < pixels_.size(); ++index) pixels_[index] += strength * blurred[index];
}

std::string Canvas::png() const {
  std::vector<glm::u8vec3> colours(pixels_.size());
  std::ranges::transform(pixels_, colours.begin(), [](glm::vec3 light) {
    return glm::u8vec3(shown(light.r), shown(light.g), shown(light.b));
  });
  std::string file;
  const auto append = [](void* context, void* bytes, int count) {
    static_cast<std::string*>(context)->append(static_cast<const char*>(bytes), count);
  };
  if (!stbi_write_png_to_func(append, &file, size, size, 3, colours.data(), 0)) throw std::bad_alloc();
  return file;
}

}  // namespace nullwell::cli
