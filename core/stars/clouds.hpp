#pragma once

// Gas in clouds of 2 by 2 cells: its metals mix (de Avillez & Mac Low 2002), and where it is dense it
// cools and makes stars.

#include <vector>

#include "stars/stars.hpp"

namespace nullwell {

// Times the mean density: a cloud above it cools.
inline constexpr double coolingContrast = 3;

class Clouds {
 public:
  explicit Clouds(const Laws& laws);

  // Bands may do so at once.
  void evolve(int band, Bodies& bodies, Stars& stars, const Step& step);

  // Of bodies, as the last evolve found it.
  [[nodiscard]] float mass(int cloud) const { return loads_[cloud].mass; }
  [[nodiscard]] bool isCooling(int cloud) const { return cooling_[cloud] != 0; }

  void archive(Archive& archive) { archive.array(cooling_); }

 private:
  struct Load {
    float mass, metals;
  };

  std::span<const int> findBusy(int band, Bodies& bodies);
  void evolveDense(int band, int cloud, Bodies& bodies, Stars& stars, const Step& step);

  double life_;
  float denseMass_;
  std::vector<uint8_t> cooling_;

  // Scratch.
  std::vector<Load> loads_;
  std::vector<int> busy_;
};

}  // namespace nullwell
