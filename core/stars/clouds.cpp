#include "stars/clouds.hpp"

#include <algorithm>

#include "support/warm.hpp"

namespace nullwell {

namespace {

// Shares of the gas's random velocity lost in a free-fall time.
constexpr double coldCooling = 1;         // metal lines cool gas as fast as it can fall
constexpr double molecularCooling = 0.2;  // hydrogen molecules are poor radiators
// The share of the gas that makes stars in a cooling time. Feedback keeps real clouds to some percent.
// It goes by cooling, not by free fall, or metals would spoil every site before it could collapse directly.
constexpr double starFormation = 0.08;

void mixMetals(std::span<Body> cloud, double metalShare) {
  for (Body& body : cloud) body.metals = static_cast<float>(body.gas * metalShare);
}

// Gas::add's momentum and energy, in one vector a body.
void addMotion(Gas& gas, std::span<const Body> cloud) {
  Floats sums(0);
  for (const Body& body : cloud) {
    const auto motion = std::bit_cast<Floats>(static_cast<const Motion&>(body));
    sums += shuffled<2, 3, 2, 3>(motion, motion) * body.gas * shuffled<0, 1, 6, 7>(Floats(1), motion);
  }
  const auto [alongX, alongY, squaredX, squaredY] = toArray(sums);
  gas.momentum += Vector(alongX, alongY);
  gas.twiceEnergy += squaredX + squaredY;
}

}  // namespace

Clouds::Clouds(const Laws& laws, int members)
    : life_(laws.life),
      denseMass_(static_cast<float>(coolingContrast * laws.meanDensity * cloudCells)),
      runningLoads_(members),
      cradles_(members),
      masses_(laws.side * laws.side / cloudCells),
      busy_(masses_.size()) {}

// Most clouds are thin, and have no metals or nobody to share them with. Picking out the rest without
// a branch is far quicker than asking each.
std::span<const int> Clouds::findBusy(int band, int member, Bodies& bodies) {
  const int first = band * bodies.cloudsPerBand();
  const std::span<const Body> inBand = bodies.inBand(band);
  std::vector<Load>& running = runningLoads_[member];
  if (running.size() <= inBand.size()) running.resize(inBand.size() + 1);
  Load* const upTo = running.data();
  Load sum{};
  for (size_t i = 0; i < inBand.size(); ++i)
    upTo[i + 1] = sum = {sum.mass + inBand[i].mass, sum.gas + inBand[i].gas, sum.metals + inBand[i].metals};

  const uint32_t* const ends = bodies.cloudEnds().data();
  const uint32_t bandStart = inBand.data() - bodies.all().data();
  const float dense = denseMass_;
  float* const masses = masses_.data();
  int* const busy = &busy_[first];
  int count = 0;
  uint32_t start = 0;
  for (int cloud = first, last = first + bodies.cloudsPerBand(); cloud < last; ++cloud) {
    const uint32_t end = ends[cloud] - bandStart;
    const auto mass = static_cast<float>(upTo[end].mass - upTo[start].mass);
    const int shares =
        static_cast<int>(upTo[end].metals > upTo[start].metals) & static_cast<int>(end - start > 1);
    masses[cloud] = mass;
    busy[count] = cloud;
    count += static_cast<int>(mass > dense) | shares;
    start = end;
  }
  return {busy, busy + count};
}

void Clouds::cool(int cloud, Gas gas, Bodies& bodies, std::vector<Cradle>& cradles, const Step& step) {
  const std::span<Body> members = bodies.inCloud(cloud);
  addMotion(gas, members);
  const Heat heat = gas.heat(step.scale, life_);
  const double metalShare = gas.metalShare();
  if (heat == Heat::tooWarm) return mixMetals(members, metalShare);

  const double rate =
      step.freeFalls(masses_[cloud] / cloudCells) * (heat == Heat::cold ? coldCooling : molecularCooling);
  const auto relaxed = static_cast<float>(rate / (1 + rate));
  const auto formed = static_cast<float>(std::min(1.0, starFormation * rate));
  const glm::vec2 mean(gas.velocity());
  for (Body& body : members) {
    if (body.mass == 0) [[unlikely]]
      continue;
    body.metals = static_cast<float>(body.gas * metalShare);
    // Only the gas slows, and it takes its body's stars along.
    body.velocity += (mean - body.velocity) * (relaxed * body.gas / body.mass);
    float& pending = bodies.pending(body.id);
    pending += (body.gas - pending) * formed;
    if (pending >= static_cast<float>(lotMass)) [[unlikely]]
      cradles.push_back({&body, metalShare});
  }
}

void Clouds::evolve(int band, int member, Bodies& bodies, Stars& stars, const Step& step) {
  std::vector<Cradle>& cradles = cradles_[member];
  cradles.clear();
  const Body* const bandStart = bodies.inBand(band).data();
  for (const int cloud : findBusy(band, member, bodies)) {
    const std::span<Body> members = bodies.inCloud(cloud);
    const Load* const upTo = &runningLoads_[member][members.data() - bandStart];
    const Gas gas{.mass = upTo[members.size()].gas - upTo->gas,
                  .metals = upTo[members.size()].metals - upTo->metals};
    if (gas.mass <= 0) continue;
    if (masses_[cloud] > denseMass_) {
      cool(cloud, gas, bodies, cradles, step);
    } else {
      mixMetals(members, gas.metalShare());
    }
  }
  // In a loop of their own, the records' cache misses overlap.
  for (const Cradle& cradle : cradles) touch(bodies.record(cradle.body->id).lots);
  for (const Cradle& cradle : cradles) stars.form(band, *cradle.body, bodies, cradle.metalShare, step);
}

}  // namespace nullwell
