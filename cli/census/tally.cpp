#include "census/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "census/outcomes.hpp"
#include "support/error.hpp"

namespace nullwell::cli {

using nlohmann::ordered_json;

void Tally::add(const Record& record) {
  if (!physics_) {
    physics_ = record.physics;
    firstPlace_ = record.place;
  } else if (record.physics != *physics_) {
    throw InputError(fmt::format("{} has physics {}, but {} has physics {}: count them apart.", record.place,
                                 record.physics, firstPlace_, *physics_));
  }
  const auto [slot, isNew] = sides_[record.address.side].try_emplace(addressJson(record.address));
  if (!isNew) ++repeats_;
  Entry& entry = slot->second;
  if (record.moment <= entry.moment) return;

  std::vector<uint32_t> kinds;
  for (const Record::Find& find : record.finds) {
    const bool isState = isFamilyOfStates(find.family);
    if (isState || record.ended) kinds.push_back(numberOf(find.family, ""));
    if (isState) kinds.push_back(numberOf(find.family, find.signature));
  }
  std::ranges::sort(kinds);
  entry.kinds.assign(kinds.begin(), std::ranges::unique(kinds).begin());
  entry.moment = record.moment;
  if (record.ended) entry.matter = record.matter;
}

uint32_t Tally::numberOf(const std::string& family, const std::string& signature) {
  const auto [slot, isNew] = kindNumbers_[family].try_emplace(signature, kinds_.size());
  if (isNew) kinds_.push_back({.family = family, .signature = signature});
  return slot->second;
}

// The commonest come first, and names break ties, so the order of the records does not show.
ordered_json Tally::familiesOf(const Side& side, int minCount) const {
  std::vector<int64_t> counts(kinds_.size());
  for (const auto& [address, entry] : side) {
    for (const uint32_t kind : entry.kinds) ++counts[kind];
  }
  std::vector<uint32_t> order(kinds_.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](uint32_t kind) { return counts[kind] == 0; });
  std::ranges::sort(order, {}, [&](uint32_t kind) {
    return std::tuple<int64_t, std::string_view, std::string_view>(-counts[kind], kinds_[kind].signature,
                                                                   kinds_[kind].family);
  });

  ordered_json families = ordered_json::object();
  for (const uint32_t kind : order) {
    ordered_json& family = families[kinds_[kind].family];
    if (kinds_[kind].signature.empty()) {
      family = {{"universes", counts[kind]}, {"speciesSeen", 0}, {"species", ordered_json::object()}};
      continue;
    }
    family["speciesSeen"] = family["speciesSeen"].get<int64_t>() + 1;
    // Appended, because an ordered object searches all its keys to insert one.
    auto& species = family["species"].get_ref<ordered_json::object_t&>();
    if (counts[kind] >= minCount) species.emplace_back(kinds_[kind].signature, counts[kind]);
  }
  return families;
}

ordered_json Tally::sums(int minCount) const {
  ordered_json sides = ordered_json::object();
  for (const auto& [length, side] : sides_) {
    std::vector<Record::Matter> lives;
    for (const auto& [address, entry] : side) {
      if (entry.matter) lives.push_back(*entry.matter);
    }
    sides[std::to_string(length)] = {
        {"universes", side.size()}, {"families", familiesOf(side, minCount)}, {"matter", outcomesOf(lives)}};
  }
  return {{"format", 1}, {"physics", *physics_}, {"minCount", minCount}, {"sides", std::move(sides)}};
}

}  // namespace nullwell::cli
