#include "catalog/api.hpp"

#include <fmt/format.h>

#include "catalog/submission.hpp"
#include "common/numbers.hpp"

namespace nullwell::cli {
namespace {

using nlohmann::ordered_json;

constexpr int64_t longestPage = 100;

std::optional<std::string> parameter(const Api::Query& query, const char* name) {
  const auto found = query.find(name);
  if (found == query.end() || found->second.empty()) return std::nullopt;
  return found->second;
}

Page pageOf(const Api::Query& query) {
  Page page;
  if (const auto limit = parameter(query, "limit")) page.limit = parseWhole(*limit).value_or(0);
  if (const auto after = parameter(query, "after")) page.after = parseWhole(*after).value_or(0);
  if (page.limit < 1 || page.limit > longestPage) {
    throw InputError(fmt::format("\"limit\" must be a whole number from 1 to {}.", longestPage));
  }
  if (page.after < 1) throw InputError(R"("after" must be the "next" of an earlier page.)");
  return page;
}

}  // namespace

Api::Api(const std::string& databasePath, const ServerOptions& options, int replayThreads)
    : options_(options),
      store_(databasePath),
      rateLimit_(options.rate),
      replays_(replayThreads, options.queue) {}

std::string Api::about() {
  ordered_json answer{{"physics", physicsVersion}};
  answer.update(store_.totals());
  answer["limits"] = {{"side", options_.maxSide}, {"bodyBytes", mostBodyBytes}, {"finds", mostClaims},
                      {"rate", options_.rate},    {"queue", options_.queue},    {"page", longestPage}};
  return answer.dump();
}

std::string Api::submit(const std::string& client, std::string_view body) {
  rateLimit_.admit(client);
  const auto [address, claims] = parseSubmission(body);
  if (address.side > options_.maxSide) {
    throw Refusal(Refusal::sideTooLarge, fmt::format("This catalog replays sides up to {}, not {}.",
                                                     options_.maxSide, address.side));
  }
  const std::vector<ProvedFind> proved = replays_.check(address, claims);
  ordered_json finds = ordered_json::array();
  for (const Store::Receipt& receipt : store_.add(address, proved)) {
    const ProvedFind& find = proved[finds.size()];
    finds.push_back({{"signature", find.signature},
                     {"family", find.family},
                     {"first", receipt.isNewSpecies},
                     {"count", receipt.count}});
  }
  return ordered_json{{"finds", std::move(finds)}}.dump();
}

std::string Api::listSpecies(const Query& query) {
  return store_.listSpecies(parameter(query, "family"), pageOf(query));
}

std::string Api::species(const std::string& signature) {
  auto found = store_.species(signature);
  if (!found) throw Refusal(Refusal::notFound, "The catalog has no species with this signature.");
  return std::move(*found);
}

std::string Api::listFinds(const std::string& signature, const Query& query) {
  return store_.listFinds(signature, pageOf(query));
}

}  // namespace nullwell::cli
