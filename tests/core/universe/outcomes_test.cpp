#include <algorithm>
#include "core/universe/lives.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// Run records of twenty universes, each with the count of its great systems and its wells' spins.
class Survey {
 public:
  explicit Survey(int side) {
    for (int seed = 0; seed < 20; ++seed) {
      const Universe universe = livedOut(addressOf("outcome " + std::to_string(seed), side));
      records_.push_back(parsed(universe.record()));
      for (const auto& event : parsed(universe.events(0)))
        greatSystems += event["type"] == "great-system" ? 1 : 0;
      for (const auto& well : parsed(universe.wells())) spins.push_back(well["spin"]);
    }
    std::ranges::sort(spins);
  }

  [[nodiscard]] std::vector<double> all(const char* pointer) const {
    std::vector<double> values(records_.size());
    std::ranges::transform(records_, values.begin(), [&](const nlohmann::json& record) -> double {
      return record[nlohmann::json::json_pointer(pointer)];
    });
    std::ranges::sort(values);
    return values;
  }
  [[nodiscard]] double median(const char* pointer) const { return (all(pointer)[9] + all(pointer)[10]) / 2; }
  [[nodiscard]] auto withSome(const char* pointer) const { return 20 - std::ranges::count(all(pointer), 0); }

  void checkBetween(const char* pointer, double least, double most) const {
    CAPTURE(pointer);
    CHECK(median(pointer) >= least);
    CHECK(median(pointer) <= most);
  }

  void checkShares() const {
    const double matter = median("/matter/total");
    checkBetween("/matter/inWells", 0.03 * matter, 0.25 * matter);
    checkBetween("/stars/mass", 0.03 * matter, 0.25 * matter);
    checkBetween("/stars/metals", 0.05 * 0.019, 1.5 * 0.019);
  }

  int greatSystems = 0;
  std::vector<double> spins;

 private:
  std::vector<nlohmann::json> records_;
};

}  // namespace

TEST_CASE("a phone's universe has wells, stars and mostly planets", "[survey]") {
  const Survey survey(64);
  survey.checkShares();
  survey.checkBetween("/wells/count", 3, 15);
  CHECK(survey.withSome("/planets") >= 12);
  CHECK(survey.withSome("/systems") >= 5);
}

TEST_CASE("a desktop's universe has wells of both kinds and all spins, and systems", "[survey]") {
  const Survey survey(256);
  survey.checkShares();
  survey.checkBetween("/wells/count", 40, 200);
  CHECK(survey.median("/wells/direct") >= 1);
  CHECK(survey.median("/wells/stellar") >= 1);
  CHECK(survey.median("/planets") >= 30);
  CHECK(survey.median("/systems") >= 5);
  CHECK(survey.greatSystems > 0);

  const auto spinAt = [&](double quantile) {
    return survey.spins[static_cast<size_t>(quantile * static_cast<double>(survey.spins.size() - 1))];
  };
  CHECK(spinAt(0) >= -0.998);
  CHECK_THAT(spinAt(0.25), WithinAbs(-0.5, 0.4));
  CHECK_THAT(spinAt(0.75), WithinAbs(0.5, 0.4));
  CHECK(spinAt(1) <= 0.998);
}
