#include "renderer.hpp"

#include "gl/canvas.hpp"

namespace nullwell::view {

Renderer::Renderer() {
  enableExtensions();
  GLuint uniforms = 0;
  glGenBuffers(1, &uniforms);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms);
  glEnable(GL_BLEND);
}

void Renderer::accept(const Frame& frame, bool withFlashes) {
  field_.accept();
  web_.accept();
  bodies_.accept();
  if (withFlashes) flashes_.accept(frame);
}

void Renderer::forget() {
  field_.forget();
  flashes_.forget();
}

bool Renderer::render(const Stage& stage, const Marks& marks, const Pilot& pilot) {
  const Uniforms& shown = stage.uniforms;
  glBufferData(GL_UNIFORM_BUFFER, sizeof shown, &shown, GL_STREAM_DRAW);
  const bool skyShows = pilot.nearness() < 1;
  const bool matterShows = skyShows && stage.frame.header.phase != Phase::data;
  const bool fieldShows = skyShows && (shown.field > 0 || shown.roll > 0);
  bool changing = flashes_.age(stage.seconds);
  if (fieldShows) changing |= field_.settle(stage);

  glBlendFunc(GL_ONE, GL_ONE);
  if (matterShows) {
    bodies_.choose(stage);
    film_.openHaze(stage);
    web_.paint(stage);
    bodies_.paintDiscs();
  }
  film_.openLight(stage, matterShows);
  if (fieldShows) field_.paint(stage);
  if (matterShows) bodies_.paintPoints(stage);
  if (matterShows && shown.flashes > 0) flashes_.paint(stage);

  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // from here on colours are premultiplied
  if (matterShows && shown.wells > 0) wells_.paintMarks(stage);
  if (const auto& well = pilot.well(); well && pilot.nearness() > 0)
    wells_.paintCloseUp(*well, pilot.nearness());
  film_.develop(stage);
  marks_.paint(stage, marks, pilot);
  return changing;
}

}  // namespace nullwell::view
