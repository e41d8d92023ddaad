#include "texture.hpp"

#include <bit>
#include <glm/common.hpp>

#include "canvas.hpp"

namespace nullwell::view {
namespace {

void bindTo(Unit unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLint>(unit));
  glBindTexture(GL_TEXTURE_2D, texture);
}

void renew(GLuint& texture, Unit unit, GLenum storage, glm::ivec2 size, int levels, GLint filter) {
  glDeleteTextures(1, &texture);
  glGenTextures(1, &texture);
  bindTo(unit, texture);
  glTexStorage2D(GL_TEXTURE_2D, levels, storage, size.x, size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_LINEAR_MIPMAP_NEAREST : filter);
}

}  // namespace

void DataTexture::upload(Unit unit, glm::ivec2 size, const void* texels) {
  if (size.x != room_.x || size.y > room_.y) {
    room_ = {size.x, std::bit_ceil<unsigned>(size.y)};
    renew(id_, unit, storage_, room_, 1, GL_NEAREST);
  }
  bind(unit);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, format_, type_, texels);
}

void DataTexture::bind(Unit unit) const { bindTo(unit, id_); }

void Target::open(glm::ivec2 size) {
  constexpr int torusLevels = 4;  // down to one texel at the least side

  size = glm::max(size, 1);
  if (framebuffer_ == 0) glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, size.x, size.y);
  if (size == size_) return;
  size_ = size;
  renew(texture_, Unit::source, drawsInSoftware() ? GL_RGBA32F : GL_RGBA16F, size,
        kind_ == torus ? torusLevels : 1, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
    glTexParameteri(GL_TEXTURE_2D, axis, kind_ == torus ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
}

void Target::stretchOver(const Target& open) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, open.size_.x, open.size_.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void Target::bind(Unit unit) const { bindTo(unit, texture_); }

}  // namespace nullwell::view
