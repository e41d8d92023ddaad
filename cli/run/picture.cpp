#include "run/picture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "run/canvas.hpp"

namespace nullwell::cli {
namespace {

// Colours are linear light: 1 shows at about 70% of white.
constexpr glm::vec3 night{0.0006, 0.0008, 0.003};
constexpr glm::vec3 litCell{3.6, 0.9, 0.1}, darkCell{0.05, 0.5, 2.6};
constexpr glm::vec3 meanDataMatter{0.005, 0.014, 0.075};
constexpr glm::vec3 thinGas{0.018, 0.003, 0.03}, denseGas{0.09, 0.019, 0.003};  // at the mean density
constexpr glm::vec3 redStars{1, 0.45, 0.16}, blueStars{0.4, 0.65, 1.4};
constexpr glm::vec3 wellRim{5, 1.6, 0.3};

constexpr float starlight = 0.35;     // the sky's mean brightness if all matter were stars
constexpr float starRadius = 1.8;     // pixels
constexpr float glowNeighbours = 24;  // points under each one's glow: fewer show grain, more blur the web
constexpr float knotDensity = 14;     // times the mean: where filaments meet
constexpr float heaviestMark = 16;    // pixels: the radius of a well that holds all the matter
constexpr float lightestMark = 2;     // pixels, at this side:
constexpr float markedSide = 256;
constexpr float domainDepth = 0.03;  // of the light of a lone cell
constexpr int leastCellWithGap = 8;  // pixels: larger cells are drawn as tiles

constexpr int pixelCount = Canvas::size * Canvas::size;

glm::vec2 placeOf(uint32_t x, uint32_t y) { return glm::vec2(x, y) * (Canvas::size * 0x1p-32F); }
glm::vec2 placeOf(const FrameDataMatter& point) {
  return glm::vec2(point.x, point.y) * (Canvas::size * 0x1p-16F);
}

// Edges shine and the inside of a domain is deep, so that a full field still shows its shapes.
void drawField(Canvas& canvas, const Frame& frame) {
  const int side = frame.header.side, cell = Canvas::size / side, rowWords = frame.occupied.size() / side;
  const int tile = cell - cell / leastCellWithGap;
  const auto colourAt = [&](int row, int col) {
    const int word = (row & (side - 1)) * rowWords + (col & (side - 1)) / 32, bit = (col & (side - 1)) % 32;
    if ((frame.occupied[word] >> bit & 1) == 0) return night;
    return (frame.tone[word] >> bit & 1) != 0 ? litCell : darkCell;
  };
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const glm::vec3 colour = colourAt(row, col);
      if (colour == night) continue;
      int unlike = 0;
      for (int near = 0; near < 9; ++near)
        unlike += colourAt(row + near / 3 - 1, col + near % 3 - 1) != colour;
      const glm::vec3 light = colour * glm::mix(domainDepth, 1.F, glm::smoothstep(0.F, 6.F, 1.F * unlike));
      for (int pixel = 0; pixel < tile * tile; ++pixel) {
        canvas.at(col * cell + pixel % tile, row * cell + pixel / tile) = light;
      }
    }
  }
  canvas.bloom(5, 0.2);
}

// How crowded Data Matter is. Glows shrink where it is dense, so filaments are sharp and voids smooth.
class Crowding {
 public:
  explicit Crowding(const Frame& frame)
      : side_(frame.header.side / 2), points_(frame.dataMatter.size()), counts_(side_ * side_) {
    for (const FrameDataMatter& point : frame.dataMatter) {
      eachCorner(placeOf(point), [&](int bin, float share) { counts_[bin] += share; });
    }
  }

  // Against the mean.
  [[nodiscard]] float density(glm::vec2 place) const {
    float count = 0;
    eachCorner(place, [&](int bin, float share) { count += share * counts_[bin]; });
    return std::max(count, 1.F) * counts_.size() / points_;
  }

  [[nodiscard]] float glowRadius(float density) const {
    const float area = glowNeighbours * pixelCount / (points_ * density);
    return std::max(starRadius, std::sqrt(area / std::numbers::pi_v<float>));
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

  int side_, points_;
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
  const glm::vec3 pointLight = meanDataMatter * (1.F * pixelCount / frame.dataMatter.size());
  for (const FrameDataMatter& point : frame.dataMatter) {
    const glm::vec2 place = placeOf(point);
    const float density = crowding.density(place);
    // Dimmed in knots, or they would all burn out to white.
    canvas.glow(place, crowding.glowRadius(density), pointLight / (1 + density / knotDensity));
  }
  for (const FrameBody& body : frame.bodies) {
    const glm::vec2 place = placeOf(body.x, body.y);
    const float density = crowding.density(place);
    const float light = body.mass / total * pixelCount, stars = body.starShare / 255.F;
    const glm::vec3 gas = glm::mix(thinGas, denseGas, glm::smoothstep(0.F, knotDensity, density));
    canvas.glow(place, crowding.glowRadius(density), gas * light * (1 - stars));
    if (stars > 0) canvas.glow(place, starRadius, colourOfStars(body) * starlight * light * stars);
  }
  canvas.bloom(2, 0.12);
  canvas.bloom(12, 0.12);
  // A larger universe has so many wells that marks of one size and brightness would bury its web.
  const float room = markedSide / frame.header.side;
  for (const FrameWell& well : frame.wells) {
    const float mark = std::max(lightestMark * std::sqrt(room), heaviestMark * std::cbrt(well.mass / total));
    const float horizon = well.horizon * Canvas::size / frame.header.side;
    canvas.eclipse(placeOf(well.x, well.y), std::max(mark, horizon), wellRim * std::min(room * room, 1.F));
  }
}

}  // namespace

std::string pictureOf(Universe& universe) {
  const Frame frame(universe.frame(std::numeric_limits<int>::max()).data());
  Canvas canvas(night);
  if (universe.moment() <= novaMoment) {
    drawField(canvas, frame);
  } else {
    drawSky(canvas, frame);
  }
  return canvas.png();
}

}  // namespace nullwell::cli
