#include "common/record.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "common/workers.hpp"
#include "universe/universe.hpp"

namespace nullwell::cli {
namespace {

using nlohmann::json;

constexpr int newestFormat = 1;
constexpr size_t batchBytes = 1 << 18;  // of lines a job: far more work than handing it over

Address addressOf(const json& record) {
  Address address;
  record.at("seed").get_to(address.seed);
  record.at("level").get_to(address.level);
  record.at("side").get_to(address.side);
  record.at("spin").get_to(address.spin);
  record.at("rule").get_to(address.rule);
  if (!record.at("pattern").is_null()) address.pattern = record.at("pattern").get<std::string>();
  return address;
}

Record::Matter matterOf(const json& record) {
  const json &matter = record.at("matter"), &stars = record.at("stars"), &wells = record.at("wells");
  return {.total = matter.at("total"),
          .inWells = matter.at("inWells"),
          .inStars = stars.at("mass"),
          .metals = stars.at("metals"),
          .wells = wells.at("count"),
          .directWells = wells.at("direct"),
          .stellarWells = wells.at("stellar"),
          .planets = record.at("planets"),
          .systems = record.at("systems")};
}

Record::Find findOf(const json& find) {
  const int step = find.at("step");
  return {.family = find.at("family"),
          .signature = find.at("signature"),
          .moment = step == 0 ? find.at("flip").get<int>() : novaMoment + step};
}

// What a survey that is still running, or was killed, leaves at the end of its file.
bool isCutOff(const Line& line) {
  return !line.ended && line.text.starts_with('{') && !json::accept(line.text);
}

}  // namespace

Record parseRecord(const Line& line) try {
  const json record = json::parse(line.text);
  if (const int format = record.at("format"); format > newestFormat) {
    throw InputError(fmt::format("{} has record format {}, and this release reads up to {}: use a newer one.",
                                 line.place, format, newestFormat));
  }
  Record parsed{.place = line.place,
                .physics = record.at("physics"),
                .address = addressOf(record),
                .moment = record.at("moment"),
                .ended = record.at("phase") == "ended",
                .matter = matterOf(record),
                .finds = {}};
  for (const json& find : record.at("finds").get_ref<const json::array_t&>()) {
    parsed.finds.push_back(findOf(find));
  }
  return parsed;
} catch (const json::parse_error& error) {
  throw InputError(fmt::format("{} is not valid JSON at byte {}: a survey is UTF-8, one whole record a line.",
                               line.place, error.byte));
} catch (const json::exception& error) {
  const std::string_view what = error.what();
  throw InputError(fmt::format("{} is not a run record: {}.", line.place, what.substr(what.find("] ") + 2)));
}

void readRecords(const std::vector<std::string>& paths, int threads,
                 const std::function<void(Record)>& take) {
  InOrder<std::vector<Record>> parsers(threads, [&](std::vector<Record> records) {
    for (Record& record : records) take(std::move(record));
  });
  std::vector<Line> batch;
  size_t bytes = 0;
  const auto parseBatch = [&] {
    parsers.add([lines = std::exchange(batch, {})] {
      std::vector<Record> records(lines.size());
      std::ranges::transform(lines, records.begin(), parseRecord);
      return records;
    });
    bytes = 0;
  };
  for (const std::string& path : paths) {
    for (Lines lines(path); auto line = lines.next();) {
      if (isCutOff(*line)) {
        fmt::print(stderr, "nullwell: {} is cut off, and is left out.\n", line->place);
        continue;
      }
      bytes += line->text.size();
      batch.push_back(std::move(*line));
      if (bytes >= batchBytes) parseBatch();
    }
  }
  parseBatch();
  parsers.finish();
}

bool isFamilyOfStates(std::string_view family) {
  return family != "planet" && family != "system" && family != "well";
}

std::string addressJson(const Address& address) {
  return nlohmann::ordered_json{
      {"seed", address.seed}, {"level", address.level},
      {"side", address.side}, {"spin", address.spin + 0.0},  // -0 is 0
      {"rule", address.rule}, {"pattern", address.pattern ? json(*address.pattern) : json()}}
      .dump();
}

}  // namespace nullwell::cli
