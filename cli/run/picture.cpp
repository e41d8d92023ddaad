#include "run/picture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "run/canvas.hpp"

namespace nullwell::cli {
namespace {

// Colours are linear light: 1 shows at about 70% of white.
constexpr glm::vec3 night{0.0006, 0.0008, 0.003};
constexpr glm::vec3 litCell{2.4, 0.85, 0.16}, darkCell{0.02, 0.16, 0.75};
constexpr glm::vec3 meanDataMatter{0.008, 0.008, 0.05}, meanGas{0.030, 0.011, 0.010};
constexpr glm::vec3 redStars{1, 0.45, 0.16}, blueStars{0.4, 0.65, 1.4};
constexpr glm::vec3 wellRim{5, 1.6, 0.3};

constexpr float starlight = 0.5;      // the sky's mean brightness if all matter were stars
constexpr float starRadius = 1.8;     // pixels
constexpr float glowNeighbours = 40;  // points under each one's glow: fewer show grain, more blur the web
constexpr float heaviestMark = 9;     // pixels: the radius of a well that holds all the matter
constexpr float lightestMark = 2;     // pixels
constexpr int leastCellWithGap = 8;   // pixels: larger cells are drawn as tiles

constexpr int pixelCount = Canvas::size * Canvas::size;

glm::vec2 placeOf(uint32_t x, uint32_t y) { return glm::vec2(x, y) * (Canvas::size * 0x1p-32F); }

void drawField(Canvas& canvas, const Frame& frame) {
  const int side = frame.header.side, cell = Canvas::size / side, rowWords = frame.occupied.size() / side;
  const int tile = cell - cell / leastCellWithGap;
  for (int y = 0; y < Canvas::size; ++y) {
    for (int x = 0; x < Canvas::size; ++x) {
      const int col = x / cell, word = y / cell * rowWords + col / 32;
      const auto isSet = [&](std::span<const uint32_t> plane) { return (plane[word] >> col % 32 & 1) != 0; };
      const bool drawn = isSet(frame.occupied) && x % cell < tile && y % cell < tile;
      canvas.at(x, y) = !drawn ? night : isSet(frame.tone) ? litCell : darkCell;
    }
  }
  canvas.bloom(6, 0.12);
}

// How crowded Data Matter is. Glows shrink where it is dense, so filaments are sharp and voids smooth.
class Crowding {
 public:
  explicit Crowding(const Frame& frame) : side_(frame.header.side / 2), counts_(side_ * side_) {
    for (const FrameDataMatter& point : frame.dataMatter) {
      eachCorner(placeOf(point.x << 16U, point.y << 16U),
                 [&](int bin, float share) { counts_[bin] += share; });
    }
  }

  [[nodiscard]] float glowRadius(glm::vec2 place) const {
    float count = 0;
    eachCorner(place, [&](int bin, float share) { count += share * counts_[bin]; });
    const float binPixels = 1.F * Canvas::size / side_;
    return std::max(starRadius, binPixels * std::sqrt(glowNeighbours / 3 / std::max(count, 1.F)));
  }

 private:
  template <class Visit>
  void eachCorner(glm::vec2 place, Visit visit) const {
    const glm::vec2 inBins = place * (1.F * side_ / Canvas::size), beyond = glm::fract(inBins);
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)}) {
      const glm::ivec2 bin = (glm::ivec2(inBins) + corner) % side_;
      const glm::vec2 share = glm::mix(1.F - beyond, beyond, glm::vec2(corner));
      visit(bin.y * side_ + bin.x, share.x * share.y);
    }
  }

  int side_;
  std::vector<float> counts_;
};

float totalMass(const Frame& frame) {
  double total = 0;
  for (const FrameBody& body : frame.bodies) total += body.mass;
  for (const FrameWell& well : frame.wells) total += well.mass;
  return total;
}

glm::vec3 colourOfStars(const FrameBody& body) {
  const float octavesAboveSun = body.hottest / FrameBody::hottestPerOctave - 4;
  return glm::mix(redStars, blueStars, glm::smoothstep(-0.5F, 2.5F, octavesAboveSun));
}

void drawSky(Canvas& canvas, const Frame& frame) {
  const Crowding crowding(frame);
  const float total = totalMass(frame);
  for (int index = 0; index < pixelCount; ++index) canvas.at(index, index / Canvas::size) = night;
  for (const FrameDataMatter& point : frame.dataMatter) {
    const glm::vec2 place = placeOf(point.x << 16U, point.y << 16U);
    canvas.glow(place, crowding.glowRadius(place),
                meanDataMatter * (1.F * pixelCount / frame.dataMatter.size()));
  }
  for (const FrameBody& body : frame.bodies) {
    const glm::vec2 place = placeOf(body.x, body.y);
    const float light = body.mass / total * pixelCount, stars = body.starShare / 255.F;
    canvas.glow(place, crowding.glowRadius(place), meanGas * light * (1 - stars));
    if (stars > 0) canvas.glow(place, starRadius, colourOfStars(body) * starlight * light * stars);
  }
  canvas.bloom(2, 0.25);
  canvas.bloom(12, 0.15);
  for (const FrameWell& well : frame.wells) {
    const float mark = std::max(lightestMark, heaviestMark * std::cbrt(well.mass / total));
    const float horizon = well.horizon * Canvas::size / frame.header.side;
    canvas.eclipse(placeOf(well.x, well.y), std::max(mark, horizon), wellRim);
  }
}

}  // namespace

std::string pictureOf(Universe& universe) {
  const Frame frame(universe.frame(std::numeric_limits<int>::max()).data());
  Canvas canvas;
  if (universe.moment() <= novaMoment) {
    drawField(canvas, frame);
  } else {
    drawSky(canvas, frame);
  }
  return canvas.png();
}

}  // namespace nullwell::cli
