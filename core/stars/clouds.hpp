#pragma once

// Gas in clouds of 2 by 2 cells: its metals mix (de Avillez & Mac Low 2002), and where it is dense it
// cools and makes stars.

#include <vector>

#include "stars/gas.hpp"
#include "stars/stars.hpp"

namespace nullwell {

// Times the mean density: a cloud above it cools.
inline constexpr double coolingContrast = 3;

class Clouds {
 public:
  Clouds(const Laws& laws, int members);

  // Members of the crew may each do a band at once.
  void evolve(int band, int member, Bodies& bodies, Stars& stars, const Step& step);

  // Of bodies, as the last evolve found it.
  [[nodiscard]] float mass(int cloud) const { return masses_[cloud]; }

 private:
  struct Load {
    double mass, gas, metals;
  };
  // A body with a lot's worth pending.
  struct Cradle {
    Body* body;
    double metalShare;
  };

  std::span<const int> findBusy(int band, int member, Bodies& bodies);
  void cool(int cloud, Gas gas, Bodies& bodies, std::vector<Cradle>& cradles, const Step& step);

  double life_;
  float denseMass_;

  // Scratch.
  std::vector<std::vector<Load>> runningLoads_;  // by crew member: the sums up to each body of a band
  std::vector<std::vector<Cradle>> cradles_;     // by crew member
  std::vector<float> masses_;
  std::vector<int> busy_;
};

}  // namespace nullwell
