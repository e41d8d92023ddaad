#include "census/census.hpp"

#include <fmt/format.h>

#include "census/table.hpp"
#include "census/tally.hpp"
#include "common/files.hpp"
#include "common/progress.hpp"
#include "support/error.hpp"

namespace nullwell::cli {

void census(const CensusOptions& options) {
  Tally tally;
  Progress progress("records", 0);
  readRecords(options.paths, options.threads, [&](const Record& record) {
    tally.add(record);
    progress.advance();
  });
  progress.wipe();
  if (tally.empty()) throw InputError("There is no run record to count: make some with nullwell survey.");
  if (tally.repeats() > 0) fmt::print(stderr, "nullwell: Repeats left out: {}.\n", tally.repeats());

  const nlohmann::ordered_json sums = tally.sums(options.minCount);
  File::standardOutput().write(options.json ? sums.dump(2) + '\n' : tableOf(sums, options.species));
}

}  // namespace nullwell::cli
