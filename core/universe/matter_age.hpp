#pragma once

#include <span>
#include <vector>

#include "gravity/clock.hpp"
#include "gravity/mesh.hpp"
#include "matter/data_matter.hpp"
#include "matter/mergers.hpp"
#include "stars/clouds.hpp"
#include "universe/frame.hpp"
#include "wells/planets.hpp"

namespace nullwell {

// One body of one cell at each point of the Nova's square lattice.
std::vector<Body> novaLattice(const Laws& laws);

// Everything that the Nova sends out, and the order in which the laws act on it.
class MatterAge {
 public:
  // What a step brought about. It points into the matter, so it lasts until the next.
  struct News {
    std::span<const Well> wellsBorn;
    const Planets::News* orbits;
  };

  MatterAge(const Laws& universeLaws, const Random& random, std::vector<Body> startBodies, Crew& crew);

  // Displaces all matter by the Zel'dovich (1970) approximation to a density contrast.
  void ripple(std::span<const float> contrast);

  News step(Stopwatch& stopwatch);

  void archive(Archive& archive);

  const Laws laws;
  Clock clock;
  DataMatter dataMatter;
  Bodies bodies;
  Clouds clouds;
  Stars stars;
  Wells wells;
  Planets planets;
  std::vector<FrameFlash> flashes;  // of the last step
  uint32_t mergers = 0, supernovae = 0;

 private:
  void weighAll();
  void kickAll(float drag, double flips);
  void workWells(const Step& step);
  void driftMergeAndCool(const Step& step);
  void ageStars(const Step& step);
  std::span<const Well> bearWells(const Step& step);
  const Planets::News& findPlanetsAndWeigh(const Step& step);
  void flash(Point at, FrameFlash::Kind kind, double mass);

  Crew& crew_;
  Mesh mesh_;
  bool weighed_ = false;
  std::vector<MergerLog> mergerLogs_;  // one for each band, and one for them all
  std::vector<float> fastestPulled_;   // by well
};

}  // namespace nullwell
