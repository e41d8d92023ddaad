#pragma once

#include <vector>

#include "states/state_find.hpp"
#include "universe/matter_age.hpp"

namespace nullwell {

// Something worth telling. It holds what was true then, and no more than its kind needs.
struct Entry {
  enum class Kind : uint32_t {
    state,
    planet,
    system,
    well,
    greatSystem,
    firstStar,
    firstSupernova,
    nova,
    rupture
  };

  Kind kind;
  int32_t moment = 0, flip = 0;
  uint32_t find = 0;       // its place among the finds, for the first four kinds
  uint32_t announced = 1;  // only the first planet and the first system are
  uint32_t subject = 0;    // a state's place among the states, a planet's id, or a system's count of planets
  uint32_t well = 0;
  Well::Cause cause{};
  Motion motion{};
  float mass = 0;  // Suns for a star
  float spin = 0, orbit = 0, hillRadius = 0, speed = 0;

  [[nodiscard]] bool isFind() const { return kind <= Kind::well; }
};

// All that has happened in a universe, in order. A replay writes the same again.
class Chronicle {
 public:
  // The time of the entries that follow.
  void date(int moment, int flip);

  void add(Entry entry);
  void addStates(std::vector<StateFind>& found);
  void addMatter(const MatterAge& matter, const MatterAge::News& news);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const StateFind& state(const Entry& entry) const { return states_[entry.subject]; }
  [[nodiscard]] uint32_t count(Entry::Kind kind) const { return counts_[static_cast<int>(kind)]; }

  void archive(Archive& archive);

 private:
  int moment_ = 0, flip_ = 0;
  std::vector<Entry> entries_;
  std::vector<StateFind> states_;
  std::array<uint32_t, static_cast<int>(Entry::Kind::rupture) + 1> counts_{};
};

}  // namespace nullwell
