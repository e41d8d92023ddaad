#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/record.hpp"

namespace nullwell::cli {

// Counts universes, each once: of two records of one address, the longer run stands.
class Tally {
 public:
  void add(const Record& record);

  [[nodiscard]] bool empty() const { return sides_.empty(); }
  [[nodiscard]] uint64_t repeats() const { return repeats_; }

  // The census, format 1. It lists the species that at least `minCount` universes had.
  [[nodiscard]] nlohmann::ordered_json sums(int minCount) const;

 private:
  // A species, or with no signature a whole family.
  struct Kind {
    std::string family, signature;
  };
  struct Entry {
    int moment = -1;
    std::optional<Record::Matter> matter;  // of a whole life
    std::vector<uint32_t> kinds;
  };
  using Side = std::unordered_map<std::string, Entry>;

  uint32_t numberOf(const std::string& family, const std::string& signature);
  [[nodiscard]] nlohmann::ordered_json familiesOf(const Side& side, int minCount) const;

  std::optional<int> physics_;
  std::string firstPlace_;
  std::map<int, Side> sides_;
  std::vector<Kind> kinds_;
  std::unordered_map<std::string, std::unordered_map<std::string, uint32_t>> kindNumbers_;
  uint64_t repeats_ = 0;
};

}  // namespace nullwell::cli
