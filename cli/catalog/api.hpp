#pragma once

#include <map>
#include <string>

#include "catalog/rate_limit.hpp"
#include "catalog/replays.hpp"
#include "catalog/server.hpp"
#include "catalog/store.hpp"

namespace nullwell::cli {

// The JSON that each route answers, apart from HTTP. Every method may throw InputError, Refusal among them.
class Api {
 public:
  using Query = std::multimap<std::string, std::string>;

  Api(const std::string& databasePath, const ServerOptions& options, int replayThreads);

  std::string about();
  std::string submit(const std::string& client, std::string_view body);
  std::string listSpecies(const Query& query);
  std::string species(const std::string& signature);
  std::string listFinds(const std::string& signature, const Query& query);

 private:
  ServerOptions options_;
  Store store_;
  RateLimit rateLimit_;
  Replays replays_;
};

}  // namespace nullwell::cli
