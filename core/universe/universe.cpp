#include "universe/universe.hpp"

#include "patterns/pattern.hpp"
#include "universe/json.hpp"
#include "universe/state.hpp"

namespace nullwell {

Universe::Universe(const Address& address, int threads)
    : state_(std::make_unique<UniverseState>(address, threads)) {}
Universe::Universe(Universe&&) noexcept = default;
Universe& Universe::operator=(Universe&&) noexcept = default;
Universe::~Universe() = default;

void Universe::step() { state_->step(); }

std::string Universe::profile(int steps) {
  const std::array stopwatches{&state_->stopwatch, &state_->crew.stopwatch};
  for (Stopwatch* stopwatch : stopwatches) stopwatch->start();
  for (int i = 0; i < steps && phase() != Phase::ended; ++i) step();
  Json stages = Json::object();
  for (Stopwatch* stopwatch : stopwatches) {
    for (const auto& stage : stopwatch->stop()) extend(stages, {{stage.name, stage.milliseconds}});
  }
  return stages.dump();
}

const Address& Universe::address() const { return state_->address; }
Phase Universe::phase() const { return state_->phase(); }
int Universe::flips() const { return state_->field.flips(); }
int Universe::moment() const { return state_->moment(); }
int Universe::lastMoment() const { return state_->lastMoment; }
std::string Universe::fieldRle() const { return nullwell::fieldRle(state_->field); }
void Universe::archive(Archive& archive) { state_->archive(archive); }

}  // namespace nullwell
