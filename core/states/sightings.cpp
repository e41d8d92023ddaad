#include "states/sightings.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "states/tiles.hpp"

namespace nullwell {
namespace {

constexpr int largestShape = 8, largestCountedSize = 15;  // cells
constexpr int widestPicture = 32;                         // cells
constexpr int rareBeat = 6;                               // flips

int tierOf(Family family, int period) {
  static constexpr auto tiers = std::to_array({1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 5, 5});
  return tiers[static_cast<size_t>(family)] + (family == Family::timeCrystal && period >= rareBeat);
}

// Lower is better. No two different sightings of a species tie.
auto rank(const Sighting& sighting) {
  const Motion& motion = sighting.motion;
  const Box& box = sighting.box;
  return std::to_array<double>({-1.0 * sighting.cells, 1.0 * motion.period, motion.rows, motion.cols,
                                1.0 * sighting.row, 1.0 * sighting.col, 1.0 * box.top, 1.0 * box.left,
                                1.0 * box.rows, 1.0 * box.cols});
}

struct Extent {
  int first, length;
};

// Along one axis: the box with a margin and the path that it came by, or else the part round `centre`.
Extent pictured(Extent box, int centre, double velocity, int side) {
  const int path = static_cast<int>(std::ceil(std::abs(velocity) * (patternFrames - 1)));
  const int length = box.length + path + 2, widest = std::min(widestPicture, side);
  if (length > widest) return {centre - widest / 2, widest};
  return {box.first - 1 - (velocity > 0 ? path : 0), length};
}

}  // namespace

Trait sizeOf(const Component& component) {
  if (component.cells <= largestCountedSize) return {"size", component.cells};
  return {"octave", component.octave()};
}

Trait formOf(const Component& component) {
  if (component.cells > largestShape || component.wraps) return sizeOf(component);
  return {"shape", canonical({component.asTile(component.box())}).occupied};
}

StateFind Sighting::toFind(const History& history) const {
  StateFind find{.family = family,
                 .tier = tierOf(family, motion.period),
                 .signature = signature,
                 .flip = history.flip(),
                 .row = row,
                 .col = col,
                 .cells = cells,
                 .period = motion.period,
                 .velocityRows = motion.rows,
                 .velocityCols = motion.cols,
                 .top = box.top,
                 .left = box.left,
                 .rows = box.rows,
                 .cols = box.cols};
  const Extent down = pictured({box.top, box.rows}, row, motion.rows, history.side());
  const Extent across = pictured({box.left, box.cols}, col, motion.cols, history.side());
  for (int index = 0; index < patternFrames; ++index) {
    const Cells& frame = history.frame(patternFrames - 1 - index);
    std::string& text = find.frames[index];
    text.assign(down.length * (across.length + 1) - 1, '/');
    for (int r = 0; r < down.length; ++r) {
      for (int c = 0; c < across.length; ++c) {
        text[r * (across.length + 1) + c] =
            ".ox"[static_cast<int>(frame.at(down.first + r, across.first + c))];
      }
    }
  }
  return find;
}

void Sightings::add(Family family, Species species, const Component& component, Motion motion) {
  const uint64_t signature = signatureOf(family, species);
  if (isReported(signature)) return;
  const Box box = component.box();
  int row = box.top + box.rows / 2, col = box.left + box.cols / 2;
  if (std::max(box.rows, box.cols) > widestPicture) {
    // A large state may be hollow, so point at a cell of its own near the middle.
    const Piece& nearest = *std::ranges::min_element(component.pieces, {}, [&](const Piece& piece) {
      return std::abs(piece.row + tileSide / 2 - row) + std::abs(piece.col + tileSide / 2 - col);
    });
    row = nearest.row + std::countr_zero(nearest.cells) / tileSide;
    col = nearest.col + std::countr_zero(nearest.cells) % tileSide;
  }
  keep({signature, family, component.cells, motion, box, row, col});
}

void Sightings::add(Family family, Species species, const Box& box, int cells, Motion motion) {
  const uint64_t signature = signatureOf(family, species);
  if (isReported(signature)) return;
  keep({signature, family, cells, motion, box, box.top + box.rows / 2, box.left + box.cols / 2});
}

void Sightings::takeFrom(Sightings& other) {
  for (const Sighting& sighting : other.best_) keep(sighting);
  other.clear();
}

uint64_t Sightings::signatureOf(Family family, Species species) {
  text_.clear();
  for (const Trait& trait : species) {
    text_.append(text_.empty() ? "" : ",").append(trait.name).append("=").append(std::to_string(trait.value));
  }
  return speciesSignature(familyName(family), text_);
}

bool Sightings::isReported(uint64_t signature) const {
  return std::ranges::binary_search(reported_, signature);
}

void Sightings::keep(Sighting sighting) {
  Box& box = sighting.box;
  box = {box.rows < side_ ? box.top : 0, box.cols < side_ ? box.left : 0, std::min(box.rows, side_),
         std::min(box.cols, side_)};
  for (int* place : {&box.top, &box.left, &sighting.row, &sighting.col}) *place &= side_ - 1;
  const auto key = [](const Sighting& each) { return std::pair(each.family, each.signature); };
  const auto place = std::ranges::lower_bound(best_, key(sighting), {}, key);
  if (place == best_.end() || key(*place) != key(sighting)) {
    best_.insert(place, sighting);
  } else if (rank(sighting) < rank(*place)) {
    *place = sighting;
  }
}

}  // namespace nullwell
