#include "wells/births.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "matter/pair.hpp"
#include "stars/gas.hpp"
#include "wells/spin.hpp"

namespace nullwell {

namespace {

constexpr double siteContrast = 4;    // times the mean density: a block that has left the expansion
constexpr double directEpoch = 0.06;  // of the life: the first 800 million years
// Of the block's gas. A well, like a body, is a sample: it stands for all the holes of its block. With
// much less, wells are too light to bind planets against their galaxies' speeds.
constexpr double gasShare = 0.5;

// Gas would have to shed nearly all of its angular momentum to fit a horizon. The well keeps its sense,
// and the share that it had of a circular orbit's at the block's edge.
double natalSpin(double angularMomentum, double mass, double gm) {
  return std::clamp(angularMomentum / (mass * std::sqrt(gm * 2)), -spinLimit, spinLimit);
}

}  // namespace

float Births::blockMass(int row, int col) const {
  const int across = laws_.side / 2, corner = (2 * row & (across - 1)) * across + (2 * col & (across - 1));
  return clouds_.mass(corner) + clouds_.mass(corner + 1) + clouds_.mass(corner + across) +
         clouds_.mass(corner + across + 1);
}

bool Births::isPeak(int row, int col) const {
  const float mass = blockMass(row, col);
  if (mass <= siteContrast * laws_.meanDensity * blockCells) return false;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      if (blockMass(row + down, col + right) > mass) return false;
    }
  }
  return true;
}

// Takes a share of the block's gas, with its metals, momentum and centre of mass.
void Births::collapse(Point at, Well::Cause cause) {
  if (wells_.nearest(at) != nullptr) return;
  const auto block = bodies_.inBlock(at);
  Gas gas;
  for (const auto& run : block) {
    for (const Body& body : run) gas.add(body);
  }
  if (gas.mass < 1 || (cause == Well::Cause::direct && !isMetalFree(gas.metalShare()))) return;

  Well well{.born = static_cast<float>(step_.end()), .cause = cause};
  double angularMomentum = 0;
  for (const auto& run : block) {
    for (Body& body : run) {
      const Body before = body;
      body.mass = static_cast<float>(body.mass - gasShare * body.gas);
      const double taken = static_cast<double>(before.mass) - body.mass;
      if (taken == 0) continue;
      BodyRecord& record = bodies_.record(body.id);
      body.metals *= static_cast<float>(1 - gasShare);
      bodies_.pending(body.id) *= static_cast<float>(1 - gasShare);
      recountGas(body, record);
      angularMomentum += join(bodies_.torus(), well, well.mass, body, taken);
      well.mass += taken;
      well.metals += static_cast<double>(before.metals) - body.metals;
    }
  }
  well.spin = natalSpin(angularMomentum, well.mass, step_.dilutedG * gas.mass * (1 + dataMatterRatio));
  wells_.add(well);
}

void Births::byDirectCollapse(Crew& crew) {
  if (step_.end() > directEpoch * laws_.life) return;
  const int across = laws_.side >> blockLevel, rows = across / bodies_.bands();
  std::vector<std::vector<Point>> peaks(bodies_.bands());
  crew.forEach(bodies_.bands(), [&](int band, int) {
    for (int row = band * rows; row < (band + 1) * rows; ++row) {
      for (int col = 0; col < across; ++col) {
        if (isPeak(row, col))
          peaks[band].push_back(bodies_.torus().point(Vector(glm::ivec2(col, row) << blockLevel)));
      }
    }
  });
  for (const auto& band : peaks) {
    for (const Point at : band) collapse(at, Well::Cause::direct);
  }
}

void Births::ofDyingStars(std::span<const StarNews> deaths) {
  for (const StarNews& star : deaths) {
    const glm::ivec2 block = glm::ivec2(bodies_.torus().cells(star.at)) >> blockLevel;
    if (star.death.leavesHole() && isPeak(block.y, block.x)) collapse(star.at, Well::Cause::stellar);
  }
}

void Births::byHoopTest() {
  const double least = laws_.hoopMass();
  // At the true speed of light, not even all matter in one body would pass.
  if (least > laws_.matter) return;
  for (Body& body : bodies_.all()) {
    if (body.mass == 0 || body.mass < least) continue;
    const BodyRecord& record = bodies_.record(body.id);
    const double spin = laws_.lightSpeed * record.spin / (laws_.g.value * body.mass * body.mass);
    Well well{.mass = body.mass,
              .spin = std::clamp(spin, -spinLimit, spinLimit),
              .metals = static_cast<double>(body.metals) + record.lockedMetals,
              .born = static_cast<float>(step_.end()),
              .cause = Well::Cause::hoop};
    static_cast<Motion&>(well) = body;
    wells_.add(well);
    bodies_.remove(body);
  }
}

}  // namespace nullwell
