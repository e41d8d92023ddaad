#include "states/scanner.hpp"

#include <algorithm>

#include "states/masks.hpp"
#include "states/search.hpp"

namespace nullwell {
namespace {

// On a smaller field, waking other threads takes longer than the scan.
constexpr int smallestSharedSide = 256;

// The longest come first, so that threads finish together. The waves follow.
constexpr std::array searches{findCondensatesAndWalls, findPulsesAndGlass, findSolitons,
                              findOscillators,         findLattices,       findRevival};

}  // namespace

struct Scanner::State {
  explicit State(const Field& start) : history(start), rhythms(start.side()) {}

  // Made when first needed: a large crew has more members than there are searches.
  Search& searchOf(int member) {
    if (!members[member]) members[member] = std::make_unique<Search>(history, rhythms, reported);
    return *members[member];
  }

  void scan(Crew& crew, std::vector<StateFind>& found) {
    rhythms.measure(history, crew);
    members.resize(crew.size());
    constexpr int others = searches.size();
    crew.forEach(others + waveAxes, [&](int task, int member) {
      task < others ? searches[task](searchOf(member)) : findWaves(searchOf(member), task - others);
    });
    Search& pooled = searchOf(0);
    for (const auto& member : std::span(members).subspan(1)) {
      if (!member) continue;
      pooled.sightings.takeFrom(member->sightings);
      compute(pooled.waveCells,
              [&](int index) { return load(pooled.waveCells, index) | load(member->waveCells, index); });
      member->waveCells.clear();
    }
    findUnclassified(pooled);
    for (const Sighting& sighting : pooled.sightings.all()) {
      found.push_back(sighting.toFind(history));
      reported.insert(std::ranges::lower_bound(reported, sighting.signature), sighting.signature);
    }
    pooled.sightings.clear();
    pooled.waveCells.clear();
  }

  History history;
  std::vector<uint64_t> reported;  // signatures, sorted
  Rhythms rhythms;
  std::vector<std::unique_ptr<Search>> members;
};

Scanner::Scanner(const Field& start) : state_(std::make_unique<State>(start)) {}
Scanner::Scanner(Scanner&&) noexcept = default;
Scanner& Scanner::operator=(Scanner&&) noexcept = default;
Scanner::~Scanner() = default;

void Scanner::noteCarried(int row) { state_->history.noteCarried(row); }

void Scanner::observe(const Field& field, Crew& crew, std::vector<StateFind>& found) {
  state_->history.record(field);
  if (!state_->history.scanIsDue()) return;
  Crew alone;
  state_->scan(field.side() < smallestSharedSide ? alone : crew, found);
}

void Scanner::archive(Archive& archive) {
  state_->history.archive(archive);
  archive.array(state_->reported);
}

}  // namespace nullwell
