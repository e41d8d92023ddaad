#pragma once

#include <cstdint>
#include <limits>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "catalog/proof.hpp"
#include "catalog/sqlite.hpp"

namespace nullwell::cli {

// A stretch of a list that runs from the newest entry to the oldest.
struct Page {
  int64_t limit = 24;
  int64_t after = std::numeric_limits<int64_t>::max();
};

// The catalog's database, for any number of threads. Reads give the JSON that the API serves.
class Store {
 public:
  struct Receipt {
    bool isNewSpecies, isNewFind;
    int64_t count;
  };

  explicit Store(const std::string& path);

  // All or none, and on the disk when it returns. A universe counts once a species.
  std::vector<Receipt> add(const Address& address, std::span<const ProvedFind> finds);
  bool holds(const Address& address, std::span<const Claim> claims);

  nlohmann::ordered_json totals();
  std::string listSpecies(const std::optional<std::string>& family, Page page);
  std::optional<std::string> species(const std::string& signature);
  std::string listFinds(const std::string& signature, Page page);

 private:
  // Reads have a connection of their own, so they never wait for the disk to take a write.
  Sqlite writer_, reader_;
  std::mutex writing_, reading_;
};

}  // namespace nullwell::cli
