#include "run/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "common/record.hpp"

namespace nullwell::cli {
namespace {

using nlohmann::json;

std::string row(std::string_view label, std::string_view text) {
  return fmt::format("{:<9} {}\n", label, text);
}

auto count(const json& number) { return fmt::group_digits(number.get<int64_t>()); }

std::string addressRows(const Address& address, const json& status) {
  const json& name = status["ruleName"];
  return row("Seed", json(address.seed).dump()) +
         row("Address", fmt::format("level {}, side {}, spin {:.3g}, rule {}{}{}", address.level,
                                    address.side, address.spin, address.rule,
                                    name.is_null() ? "" : fmt::format(" ({})", name.get<std::string>()),
                                    address.pattern ? ", from a pattern" : ""));
}

std::string ageOf(const Universe& universe, const json& status) {
  const int flip = universe.flips();
  if (universe.phase() == Phase::data) return fmt::format("flip {}, in the data age", flip);
  if (universe.phase() == Phase::ended) return fmt::format("flip {}, the Rupture", flip);
  if (universe.moment() == novaMoment) return fmt::format("flip {}, the Nova", flip);
  return fmt::format("flip {}, {:.1f} billion years after the Nova", flip, status["gigayears"].get<double>());
}

std::string matterRows(const json& status) {
  const json &matter = status["matter"], &stars = status["stars"], &wells = status["wells"];
  const auto percent = [&](const json& mass) {
    return 100 * mass.get<double>() / matter["total"].get<double>();
  };
  return row("Matter", fmt::format("bodies {}, mergers {}, falls into wells {}", count(matter["bodies"]),
                                   count(matter["mergers"]), count(matter["falls"]))) +
         row("Stars", fmt::format("{:.1f}% of the matter; the gas has {:.2f} of the Sun's metals",
                                  percent(stars["mass"]), stars["metalsOfSun"].get<double>())) +
         row("Wells", fmt::format("{}, with {:.1f}% of the matter; born by direct collapse {}, of stars {}",
                                  count(wells["count"]), percent(matter["inWells"]), count(wells["direct"]),
                                  count(wells["stellar"]))) +
         row("Planets", fmt::format("{}; systems {}", count(status["planets"]), count(status["systems"])));
}

// One row a family, the rarest first.
std::string stateRows(const json& finds) {
  struct Family {
    std::string name;
    int tier = 0, species = 0, firstFlip = 0;
  };
  std::vector<Family> families;
  for (const json& find : finds) {
    const std::string name = find["family"];
    if (!isFamilyOfStates(name)) continue;
    auto family = std::ranges::find(families, name, &Family::name);
    if (family == families.end()) family = families.insert(family, {.name = name, .firstFlip = find["flip"]});
    family->tier = std::max<int>(family->tier, find["tier"]);
    ++family->species;
  }
  std::ranges::stable_sort(families, std::greater{}, &Family::tier);

  constexpr std::array tierNames{"Common", "Uncommon", "Rare", "Epic", "Legendary"};
  std::string rows;
  for (const Family& family : families) {
    rows += row(rows.empty() ? "States" : "",
                fmt::format("{:<13} {:<9} {:>3} species, the first at flip {}", family.name,
                            tierNames.at(family.tier - 1), family.species, family.firstFlip));
  }
  return rows.empty() ? row("States", "none") : rows;
}

}  // namespace

std::string summaryOf(const Universe& universe) {
  const json status = json::parse(universe.status()), record = json::parse(universe.record());
  return addressRows(universe.address(), status) + row("Reached", ageOf(universe, status)) +
         row("Field", fmt::format("pulsing cells {}", count(status["cells"]))) + stateRows(record["finds"]) +
         (universe.moment() > novaMoment ? matterRows(status) : "") +
         row("Hash", fmt::format("{} (physics {})", record["hash"].get<std::string>(), physicsVersion));
}

}  // namespace nullwell::cli
