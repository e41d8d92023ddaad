#pragma once

#include <span>
#include <vector>

#include "gravity/clock.hpp"
#include "matter/bodies.hpp"
#include "stars/lives.hpp"
#include "support/random.hpp"

namespace nullwell {

// A lot's birth or death.
struct StarNews {
  Point at;
  float suns;
  Death death{};
};

// The lots of stars. A lot rides with its body, and waits on a calendar for the step of its death; one
// that will outlive the universe is only a tally in the body's record.
class Stars {
 public:
  Stars(const Laws& laws, const Random& random, int bands);

  // Turns a body's pending gas into as many lots as it makes. Bands may do so at once.
  void form(int band, Body& body, Bodies& bodies, double metalShare, const Step& step);

  // Enters the lots just formed in the calendar, and returns this step's dead to their bodies' gas.
  void age(Bodies& bodies, const Step& step);

  // Of the last step, and of massive stars only.
  [[nodiscard]] std::span<const StarNews> deaths() const { return deaths_; }
  [[nodiscard]] const std::optional<StarNews>& firstBornThisStep() const { return firstBorn_; }
  [[nodiscard]] double metalsMade() const { return metalsMade_; }

  void archive(Archive& archive);

 private:
  static constexpr uint32_t none = ~0U;

  struct Lot {
    uint32_t host;
    float suns, metalShare;
    uint32_t next;  // in its step's list, or in the free list
  };
  struct Nursery {
    std::vector<std::pair<Lot, uint32_t>> mortal;  // each with the step of its death
    std::optional<StarNews> first;
  };

  void schedule(Lot lot, uint32_t step);
  void die(const Lot& lot, Bodies& bodies);

  double life_;
  Random random_;
  std::vector<double> stepEnds_;
  std::vector<Lot> lots_;
  std::vector<uint32_t> calendar_;  // by step, the head of a list
  uint32_t free_ = none;
  double metalsMade_ = 0;

  // Of the last step alone.
  std::vector<Nursery> nurseries_;
  std::vector<StarNews> deaths_;
  std::optional<StarNews> firstBorn_;
};

}  // namespace nullwell
