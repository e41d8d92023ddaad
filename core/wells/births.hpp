#pragma once

// Wells are born at sites, by direct collapse or of a dying star (Binary Pulse Theory, Part 3.14), or of
// a body that passes the hoop test (Part 6.3; Thorne 1972).

#include <span>

#include "stars/clouds.hpp"
#include "wells/wells.hpp"

namespace nullwell {

// The births of one step. Each new well is added to `wells`, at the end.
class Births {
 public:
  Births(const Laws& laws, const Step& step, const Clouds& clouds, Bodies& bodies, Wells& wells)
      : laws_(laws), step_(step), clouds_(clouds), bodies_(bodies), wells_(wells) {}

  void byDirectCollapse(Crew& crew);
  void ofDyingStars(std::span<const StarNews> deaths);
  void byHoopTest();

 private:
  [[nodiscard]] float blockMass(int row, int col) const;
  [[nodiscard]] bool isPeak(int row, int col) const;
  void collapse(Point at, Well::Cause cause);

  const Laws& laws_;
  const Step& step_;
  const Clouds& clouds_;
  Bodies& bodies_;
  Wells& wells_;
};

}  // namespace nullwell
