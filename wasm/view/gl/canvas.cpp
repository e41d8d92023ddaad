#include "canvas.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS_DEPS(canvas, "$GL");

EM_JS(void, registerContext, (), {
  GL.makeContextCurrent(GL.registerContext(Module["context"], {majorVersion: 2}));
});

EM_JS(void, enableFloatTargets, (), {
  GLctx.getExtension("EXT_color_buffer_float") || GLctx.getExtension("EXT_color_buffer_half_float");
});

EM_JS(bool, enableSoftwareFloats, (), {
  const info = GLctx.getExtension("WEBGL_debug_renderer_info");
  return new RegExp("swiftshader|llvmpipe|software|basic render", "i").test(info && GLctx.getParameter(info.UNMASKED_RENDERER_WEBGL)) &&
    ["EXT_color_buffer_float", "EXT_float_blend", "OES_texture_float_linear"].every((name) => GLctx.getExtension(name));
});

EM_JS(void, setCanvasSize, (int width, int height), {
  Object.assign(GLctx.canvas, {width, height});
});
// clang-format on

namespace nullwell::view {

void adoptCanvas() { registerContext(); }
void enableExtensions() { enableFloatTargets(); }
bool drawsInSoftware() { return enableSoftwareFloats(); }
void resizeCanvas(glm::ivec2 size) { setCanvasSize(size.x, size.y); }

}  // namespace nullwell::view
