#pragma once

// Planets and systems, which are the game's own: bodies of a cloud's mass that a well binds.

#include <array>
#include <optional>
#include <ranges>
#include <vector>

#include "wells/well_sieve.hpp"
#include "wells/wells.hpp"

namespace nullwell {

inline constexpr float leastPlanetMass = cloudCells;  // one cloud, packed one to a cell
inline constexpr int boundStepsNeeded = 6;            // not necessarily in a row

inline bool isPlanet(const BodyRecord& record) { return record.boundSteps == boundStepsNeeded; }

struct Orbit {
  const Well* well;
  double distance;  // cells
  double speed;     // against the well, cells a flip

  // a (m / 3M)^(1/3).
  [[nodiscard]] double hillRadius(double mass) const;
};

// A body's orbit, if it is heavy enough and its nearest well binds it from far enough off.
std::optional<Orbit> orbitOf(const Body& body, const Wells& wells, const Torus& torus, double dilutedG);

class Planets {
  struct Trail {
    uint32_t id, steps;
    uint32_t well;  // the last that bound it, which holds it for as long as they stay near
    std::array<Point, 64> ring;
  };

 public:
  static constexpr uint32_t systemSize = 2, greatSystemSize = 5;

  struct Planet {
    const Body* body;
    Orbit orbit;
  };
  // What a step found for the first time. It points into bodies and wells, so it lasts until the next.
  struct News {
    std::vector<Planet> planets;
    std::vector<const Well*> systems, greatSystems;
  };

  Planets(int side, int bands) : sieve_(side), watches_(bands) {}

  // A step prepares, watches every band, which may be done at once, and then reports.
  void prepare(const Wells& wells, double dilutedG);
  void watch(int band, Bodies& bodies, const Wells& wells, double dilutedG);
  const News& report(Wells& wells);

  [[nodiscard]] auto ids() const { return trails_ | std::views::transform(&Trail::id); }

  // Where a planet has lately been, step by step, oldest first. Empty for any other body.
  [[nodiscard]] std::vector<Point> trail(uint32_t id) const;

  void archive(Archive& archive) { archive.array(trails_); }

 private:
  struct Watch {
    std::vector<const Body*> heavy;
    std::vector<const Well*> holders;  // one for each planet that a well holds
    std::vector<Planet> found;
  };

  void follow(int part, Bodies& bodies, const Wells& wells, double dilutedG);

  std::vector<Trail> trails_;

  // Of the last step alone.
  WellSieve sieve_;
  std::vector<Watch> watches_;
  News news_;
};

}  // namespace nullwell
