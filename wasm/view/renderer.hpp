#pragma once

#include "camera/pilot.hpp"
#include "painters/bodies.hpp"
#include "painters/field.hpp"
#include "painters/film.hpp"
#include "painters/flashes.hpp"
#include "painters/marks.hpp"
#include "painters/web.hpp"
#include "painters/wells.hpp"
#include "stage.hpp"

namespace nullwell::view {

// Everything that belongs to one GL context, and the order in which a picture is painted.
class Renderer {
 public:
  Renderer();

  void accept(const Frame& frame, bool withFlashes);
  void forget();

  // Gives whether the picture would change with time alone.
  bool render(const Stage& stage, const Marks& marks, const Pilot& pilot);

 private:
  Film film_;
  FieldPainter field_;
  WebPainter web_;
  BodyPainter bodies_;
  WellPainter wells_;
  FlashPainter flashes_;
  MarkPainter marks_;
};

}  // namespace nullwell::view
