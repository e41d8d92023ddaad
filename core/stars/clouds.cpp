#include "stars/clouds.hpp"

#include <algorithm>

#include "stars/gas.hpp"

namespace nullwell {

namespace {

// Shares of the gas's random velocity lost in a free-fall time.
constexpr double coldCooling = 1;         // metal lines cool gas as fast as it can fall
constexpr double molecularCooling = 0.2;  // hydrogen molecules are poor radiators
// The share of the gas that makes stars in a cooling time. Feedback keeps real clouds to some percent.
// It goes by cooling, not by free fall, or metals would spoil every site before it could collapse directly.
constexpr double starFormation = 0.08;

void mixMetals(std::span<Body> cloud) {
  double gas = 0, metals = 0;
  for (const Body& body : cloud) {
    gas += body.gas;
    metals += body.metals;
  }
  if (gas <= 0) return;
  const double share = metals / gas;
  for (Body& body : cloud) body.metals = static_cast<float>(body.gas * share);
}

}  // namespace

Clouds::Clouds(const Laws& laws)
    : life_(laws.life),
      denseMass_(static_cast<float>(coolingContrast * laws.meanDensity * cloudCells)),
      cooling_(laws.side * laws.side / cloudCells),
      loads_(cooling_.size()),
      busy_(cooling_.size()) {}

// Most clouds are thin, and have no metals or nobody to share them with. Picking out the rest without
// a branch is far quicker than asking each.
std::span<const int> Clouds::findBusy(int band, Bodies& bodies) {
  const int first = band * bodies.cloudsPerBand(), end = first + bodies.cloudsPerBand();
  const Torus torus = bodies.torus();
  Load* const loads = loads_.data();
  std::fill(loads + first, loads + end, Load{});
  for (const Body& body : bodies.inBand(band)) {
    Load& load = loads[torus.square(body.at, cloudLevel)];
    load.mass += body.mass;
    load.metals += body.metals;
  }
  int* const busy = &busy_[first];
  int count = 0;
  for (int cloud = first; cloud < end; ++cloud) {
    busy[count] = cloud;
    count += static_cast<int>(loads[cloud].mass > denseMass_) | static_cast<int>(loads[cloud].metals > 0);
  }
  return {busy, busy + count};
}

void Clouds::evolveDense(int band, int cloud, Bodies& bodies, Stars& stars, const Step& step) {
  const std::span<Body> members = bodies.inCloud(cloud);
  Gas gas;
  for (const Body& body : members) gas.add(body);
  const Heat heat = gas.heat(step.scale, life_);
  if (heat == Heat::tooWarm || gas.mass <= 0) return mixMetals(members);
  cooling_[cloud] = 1;

  const double metalShare = gas.metalShare();
  const double rate =
      step.freeFalls(loads_[cloud].mass / cloudCells) * (heat == Heat::cold ? coldCooling : molecularCooling);
  const auto relaxed = static_cast<float>(rate / (1 + rate));
  const auto formed = static_cast<float>(std::min(1.0, starFormation * rate));
  const glm::vec2 mean(gas.velocity());
  for (Body& body : members) {
    if (body.mass == 0) continue;
    body.metals = static_cast<float>(body.gas * metalShare);
    // Only the gas slows, and it takes its body's stars along.
    body.velocity += (mean - body.velocity) * (relaxed * body.gas / body.mass);
    BodyRecord& record = bodies.record(body.id);
    record.pending += (body.gas - record.pending) * formed;
    if (record.pending >= lotMass) [[unlikely]]
      stars.form(band, body, record, metalShare, step);
  }
}

void Clouds::evolve(int band, Bodies& bodies, Stars& stars, const Step& step) {
  std::fill_n(&cooling_[band * bodies.cloudsPerBand()], bodies.cloudsPerBand(), 0);
  for (const int cloud : findBusy(band, bodies)) {
    if (loads_[cloud].mass > denseMass_) {
      evolveDense(band, cloud, bodies, stars, step);
    } else {
      mixMetals(bodies.inCloud(cloud));
    }
  }
}

}  // namespace nullwell
