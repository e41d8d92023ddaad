#include "common/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/workers.hpp"
#include "field/text.hpp"
#include "states/state_find.hpp"
#include "universe/universe.hpp"

namespace nullwell::cli {
namespace {

using nlohmann::json;

constexpr int newestFormat = 1;
constexpr double largestWhole = 1 << 30;  // beyond any true one, and safe to add to
constexpr size_t batchBytes = 1 << 18;    // of lines a job: far more work than handing it over

// What is wrong with a line, which parseRecord puts after its place.
class Fault : public std::runtime_error {
 public:
  template <class... Values>
  explicit Fault(fmt::format_string<Values...> text, Values&&... values)
      : std::runtime_error(fmt::format(text, std::forward<Values>(values)...)) {}
};

const json& member(const json& object, std::string_view key, bool (json::*isRightType)() const) {
  const auto found = object.find(key);
  if (found == object.end()) throw Fault("is not a run record: it lacks \"{}\"", key);
  if (!((*found).*isRightType)())
    throw Fault("is not a run record: \"{}\" cannot be {}", key, found->type_name());
  return *found;
}

double number(const json& object, std::string_view key) { return member(object, key, &json::is_number); }

int whole(const json& object, std::string_view key) {
  return static_cast<int>(std::clamp(number(object, key), -largestWhole, largestWhole));
}

const std::string& text(const json& object, std::string_view key) {
  return member(object, key, &json::is_string).get_ref<const std::string&>();
}

Address addressOf(const json& record) {
  const bool hasPattern = !member(record, "pattern", &json::is_primitive).is_null();
  return {.seed = text(record, "seed"),
          .level = whole(record, "level"),
          .side = whole(record, "side"),
          .spin = number(record, "spin"),
          .rule = text(record, "rule"),
          .pattern = hasPattern ? std::optional(text(record, "pattern")) : std::nullopt,
          .notices = {}};
}

Record::Matter matterOf(const json& record) {
  const json& matter = member(record, "matter", &json::is_object);
  const json& stars = member(record, "stars", &json::is_object);
  const json& wells = member(record, "wells", &json::is_object);
  return {.total = number(matter, "total"),
          .inWells = number(matter, "inWells"),
          .inStars = number(stars, "mass"),
          .metals = number(stars, "metals"),
          .wells = number(wells, "count"),
          .directWells = number(wells, "direct"),
          .stellarWells = number(wells, "stellar"),
          .planets = number(record, "planets"),
          .systems = number(record, "systems")};
}

Record::Find findOf(const json& find) {
  const std::string &family = text(find, "family"), &signature = text(find, "signature");
  if (family != "planet" && family != "system" && family != "well" && !isFamilyOfStates(family)) {
    throw Fault("has a find of the unknown family {}", excerpt(family));
  }
  if (!isSignature(signature)) throw Fault("has the signature {}, not {}", excerpt(signature), signatureForm);
  const int step = whole(find, "step");
  return {.family = family,
          .signature = signature,
          .moment = step == 0 ? whole(find, "flip") : novaMoment + step};
}

Record recordOf(const json& record, const std::string& place) {
  if (const int format = whole(record, "format"); format > newestFormat) {
    throw Fault("has record format {}, and this release reads up to {}: use a newer one", format,
                newestFormat);
  }
  Record parsed{.place = place,
                .physics = whole(record, "physics"),
                .address = addressOf(record),
                .moment = whole(record, "moment"),
                .ended = text(record, "phase") == "ended",
                .matter = matterOf(record),
                .finds = {}};
  for (const json& find : member(record, "finds", &json::is_array)) parsed.finds.push_back(findOf(find));
  return parsed;
}

// What a survey that is still running, or was killed, leaves at the end of its file: sound up to its end.
bool isCutOff(const Line& line) try {
  if (!line.ended) std::ignore = json::parse(line.text);
  return false;
} catch (const json::exception& error) {
  const auto* syntax = dynamic_cast<const json::parse_error*>(&error);
  return syntax != nullptr && syntax->byte > line.text.size();
}

}  // namespace

Record parseRecord(const Line& line) {
  const json record = json::parse(line.text, nullptr, false);
  try {
    if (record.is_discarded())
      throw Fault("is not valid JSON: a survey is UTF-8, with one whole record a line");
    return recordOf(record, line.place);
  } catch (const Fault& fault) {
    throw InputError(fmt::format("{} {}.", line.place, fault.what()));
  }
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
  for (uint32_t index = 0; index <= static_cast<uint32_t>(Family::unclassified); ++index) {
    if (familyName(static_cast<Family>(index)) == family) return true;
  }
  return false;
}

bool isSignature(std::string_view text) {
  const auto isDigit = [](char digit) {
    return (digit >= '0' && digit <= '9') || (digit >= 'a' && digit <= 'f');
  };
  return text.size() == 16 && std::ranges::all_of(text, isDigit);
}

std::string addressJson(const Address& address) {
  return nlohmann::ordered_json{
      {"seed", address.seed}, {"level", address.level},
      {"side", address.side}, {"spin", address.spin},
      {"rule", address.rule}, {"pattern", address.pattern ? json(*address.pattern) : json()}}
      .dump();
}

}  // namespace nullwell::cli
