// The run record and the status: a universe summed up.

#include <xxhash.h>

#include "universe/describe.hpp"

namespace nullwell {

namespace {

constexpr int recordFormat = 1;

class Hasher : public Archive {
 public:
  Hasher() { XXH64_reset(&state_, 0); }
  void bytes(std::span<std::byte> data) override { XXH64_update(&state_, data.data(), data.size()); }
  [[nodiscard]] uint64_t digest() const { return XXH64_digest(&state_); }

 private:
  XXH64_state_t state_{};
};

struct Totals {
  double inBodies = 0, gas = 0, metals = 0, inWells = 0;
  uint32_t bodies = 0, falls = 0;
};

Totals totalsOf(const std::optional<MatterAge>& matter) {
  Totals totals;
  if (!matter) return totals;
  for (const Body& body : matter->bodies.all()) {
    totals.inBodies += body.mass;
    totals.gas += body.gas;
    totals.metals += body.metals;
    totals.bodies += body.mass > 0 ? 1 : 0;
  }
  for (const Well& well : matter->wells.all()) {
    totals.inWells += well.mass;
    totals.falls += well.falls;
  }
  return totals;
}

// What the record and the status share.
void addSummary(Json& json, const UniverseState& universe) {
  const auto& matter = universe.matter;
  const Totals totals = totalsOf(matter);
  const auto births = [&](Well::Cause cause) { return matter ? matter->wells.births(cause) : 0; };
  const double metals = totals.gas > 0 ? totals.metals / totals.gas : 0;
  extend(json, {{"phase", std::array{"data", "matter", "ended"}[static_cast<int>(universe.phase())]},
                {"moment", universe.moment()},
                {"gravity", object({{"friedmann", universe.laws.g.value},
                                    {"rupture", matter ? Json(universe.ruptureG().value) : Json()}})},
                {"matter", object({{"total", matter ? static_cast<int>(universe.laws.matter) : 0},
                                   {"inBodies", totals.inBodies},
                                   {"inWells", totals.inWells},
                                   {"bodies", totals.bodies},
                                   {"mergers", matter ? matter->mergers : 0},
                                   {"falls", totals.falls}})},
                {"wells", object({{"count", matter ? static_cast<int>(matter->wells.all().size()) : 0},
                                  {"direct", births(Well::Cause::direct)},
                                  {"stellar", births(Well::Cause::stellar)}})},
                {"planets", universe.chronicle.count(Entry::Kind::planet)},
                {"systems", universe.chronicle.count(Entry::Kind::system)},
                {"stars", object({{"mass", totals.inBodies - totals.gas},
                                  {"metals", metals},
                                  {"metalsMade", matter ? matter->stars.metalsMade() : 0}})}});
}

}  // namespace

std::string Universe::record() const {
  Hasher hasher;
  state_->archive(hasher);
  Json finds = Json::array();
  for (const Entry& entry : state_->chronicle.entries()) {
    if (entry.isFind()) finds.push_back(describeFindBriefly(*state_, entry));
  }
  Json record = object({{"format", recordFormat}, {"physics", physicsVersion}});
  addAddress(record, address());
  extend(record, {{"steps", std::max(0, moment() - novaMoment)}, {"hash", hex(hasher.digest())}});
  addSummary(record, *state_);
  extend(record, {{"finds", std::move(finds)}});
  return record.dump();
}

std::string Universe::status() const {
  const UniverseState& universe = *state_;
  const double time = universe.matter ? universe.matter->clock.now() : 0;
  const auto name = ruleName(universe.field.rule());
  Json status = object({{"novaMoment", novaMoment},
                        {"lastMoment", lastMoment()},
                        {"flip", flips()},
                        {"time", time},
                        {"life", universe.laws.life},
                        {"gigayears", gigayearsPerLife * time / universe.laws.life},
                        {"ruleName", name ? Json(*name) : Json()},
                        {"cells", universe.field.population()}});
  addSummary(status, universe);
  extend(status["gravity"], {{"here", gravityHere(address().level)}});
  Json& stars = status["stars"];
  extend(stars, {{"metalsOfSun", *stars["metals"].get_ptr<double*>() / solarMetals},
                 {"supernovae", universe.matter ? universe.matter->supernovae : 0}});
  return status.dump();
}

}  // namespace nullwell
