#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "catalog/rate_limit.hpp"
#include "catalog/replays.hpp"
#include "catalog/server.hpp"
#include "catalog/store.hpp"

namespace nullwell::cli {

// What each route answers, apart from HTTP. Every method may throw InputError, Refusal among them.
class Api {
 public:
  using Query = std::multimap<std::string, std::string>;

  Api(const std::string& databasePath, const ServerOptions& options, int replayThreads);

  nlohmann::ordered_json about();
  nlohmann::ordered_json submit(const std::string& client, std::string_view body);
  nlohmann::ordered_json listSpecies(const Query& query);
  nlohmann::ordered_json species(const std::string& signature);
  nlohmann::ordered_json listFinds(const std::string& signature, const Query& query);

 private:
  ServerOptions options_;
  Store store_;
  RateLimit rateLimit_;
  Replays replays_;
};

}  // namespace nullwell::cli
