#include "survey/survey.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "common/files.hpp"
#include "common/progress.hpp"
#include "common/record.hpp"
#include "common/workers.hpp"
#include "survey/seeds.hpp"
#include "universe/universe.hpp"

namespace nullwell::cli {
namespace {

// Resolving an address can take as long as its data age, so only this many records of an earlier run
// are held to their whole address. Other options would show in one of them.
constexpr uint64_t addressesChecked = 32;

class Survey {
 public:
  explicit Survey(const SurveyOptions& options)
      : options_(options), seeds_(shardOf(parseSeeds(options.seeds), options.shard)) {}

  [[nodiscard]] uint64_t size() const { return seeds_.count; }

  [[nodiscard]] Address address(uint64_t index) const {
    AddressRequest request = options_.address;
    request.seed = seed(index);
    return resolveAddress(request);
  }

  [[nodiscard]] std::string line(uint64_t index) const {
    Universe universe(address(index));
    const int last = options_.fieldOnly ? novaMoment : universe.lastMoment();
    while (universe.moment() < last) universe.step();
    return universe.record() + '\n';
  }

  // Why a record is not the one that this survey writes at that index; empty if it is.
  [[nodiscard]] std::string mismatch(const Record& record, uint64_t index) const {
    if (record.physics != physicsVersion) {
      return fmt::format("it has physics {}, and this release has {}", record.physics, physicsVersion);
    }
    if (index >= size()) return "it lies past the last seed";
    if (record.address.seed != seed(index)) return fmt::format("seed {} belongs there", seed(index));
    if (options_.fieldOnly ? record.moment != novaMoment : !record.ended) return "it differs in --field-only";
    if (index < addressesChecked && addressJson(record.address) != addressJson(address(index))) {
      return "it has another side, level or rule";
    }
    return "";
  }

 private:
  [[nodiscard]] std::string seed(uint64_t index) const { return std::to_string(seeds_.first + index); }

  const SurveyOptions& options_;
  Seeds seeds_;
};

[[noreturn]] void refuseFile(std::string_view place, std::string_view reason) {
  throw InputError(fmt::format("{} is not of this survey: {}. Repeat its options, or choose another --out.",
                               place, reason));
}

// Returns how many records the file already holds. A line that was cut off is completed, and nothing
// is ever erased, so a file named by mistake comes to no harm.
uint64_t resume(const Survey& survey, File& out) {
  if (flock(out.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format("Another survey is writing {}.", out.name()));
  }
  uint64_t done = 0;
  for (Lines lines(out.name()); const auto line = lines.next(); ++done) {
    if (line->ended) {
      const std::string reason = survey.mismatch(parseRecord(*line), done);
      if (!reason.empty()) refuseFile(line->place, reason);
    } else {
      const std::string whole = done < survey.size() ? survey.line(done) : "";
      if (!whole.starts_with(line->text)) refuseFile(line->place, "it does not begin the next record");
      out.write(std::string_view(whole).substr(line->text.size()));
    }
  }
  return done;
}

}  // namespace

void survey(const SurveyOptions& options) {
  const Survey plan(options);
  for (const std::string& notice : plan.address(0).notices) fmt::print(stderr, "nullwell: {}\n", notice);

  const bool toFile = options.outPath && *options.outPath != "-";
  File out = toFile ? File::toAppend(*options.outPath) : File::standardOutput();
  const uint64_t done = toFile && std::filesystem::is_regular_file(out.name()) ? resume(plan, out) : 0;

  Progress progress("universes", plan.size(), done);
  const bool sharesTerminal = isatty(out.descriptor()) != 0;
  InOrder<std::string> runs(options.threads, [&](const std::string& line) {
    if (sharesTerminal) progress.wipe();
    out.write(line);
    progress.advance();
  });
  for (uint64_t index = done; index < plan.size(); ++index)
    runs.add([&plan, index] { return plan.line(index); });
  runs.finish();
}

}  // namespace nullwell::cli
