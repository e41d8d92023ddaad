#include "run/run.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "common/files.hpp"
#include "common/progress.hpp"
#include "common/workers.hpp"
#include "patterns/pattern.hpp"
#include "run/picture.hpp"
#include "run/summary.hpp"
#include "universe/universe.hpp"

namespace nullwell::cli {
namespace {

// Past the core's own limit, so that the core words the refusal and an endless file is not read whole.
constexpr size_t mostPatternBytes = largestPatternBytes + 1;
// Each thread needs about this many cells of the field to repay waking it.
constexpr int cellsPerThread = 128 * 128;

Address addressOf(const RunOptions& options) {
  AddressRequest request = options.address;
  if (options.patternPath) request.pattern = File::toRead(*options.patternPath).read(mostPatternBytes);
  return resolveAddress(request);
}

void checkOutputs(const RunOptions& options) {
  for (const auto& path : {options.rlePath, options.pngPath}) {
    if (path) requireWritable(*path);
  }
  const auto resolved = [](const std::string& path) {
    return weakly_canonical(std::filesystem::absolute(path));
  };
  if (options.rlePath && options.pngPath && resolved(*options.rlePath) == resolved(*options.pngPath)) {
    throw InputError(fmt::format("--rle and --png both name {}: give each its own file.", *options.pngPath));
  }
}

void live(Universe& universe, int flips) {
  Progress progress("steps", flips <= novaMoment ? flips : universe.lastMoment());
  while (universe.phase() != Phase::ended && universe.flips() < flips) {
    universe.step();
    progress.advance();
  }
}

}  // namespace

void run(const RunOptions& options) {
  const Address address = addressOf(options);
  const int threads = options.threads
                          ? parseThreads(*options.threads)
                          : std::clamp(address.side * address.side / cellsPerThread, 1, allCores());
  checkOutputs(options);
  for (const std::string& notice : address.notices) fmt::print(stderr, "nullwell: {}\n", notice);

  Universe universe(address, threads);
  live(universe, options.flips);

  if (options.rlePath) File::toReplace(*options.rlePath).write(universe.fieldRle());
  if (options.pngPath) File::toReplace(*options.pngPath).write(pictureOf(universe));
  File::standardOutput().write(options.json ? universe.record() + '\n' : summaryOf(universe));
}

}  // namespace nullwell::cli
