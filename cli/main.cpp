#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <limits>

#include "catalog/import.hpp"
#include "catalog/server.hpp"
#include "census/census.hpp"
#include "common/numbers.hpp"
#include "common/workers.hpp"
#include "run/run.hpp"
#include "support/error.hpp"
#include "survey/survey.hpp"

namespace nullwell::cli {
namespace {

constexpr int failedStatus = 1, refusedStatus = 2;

// Decimal alone: the library would read 010 as 8.
CLI::Option* addWhole(CLI::App& command, const std::string& name, int& target, const std::string& help,
                      int least, int most = std::numeric_limits<int>::max()) {
  const auto store = [=, &target](const std::string& text) {
    const auto number = parseWhole(text);
    if (!number || *number < least || *number > most) {
      throw InputError(
          fmt::format("{} must be a whole number from {} to {}, not \"{}\".", name, least, most, text));
    }
    target = static_cast<int>(*number);
  };
  return command.add_option_function<std::string>(name, store, help)->type_name("N");
}

// The library's own reading of an optional would take an empty text for none.
CLI::Option* addText(CLI::App& command, const std::string& name, std::optional<std::string>& target,
                     const std::string& type, const std::string& help) {
  const auto store = [&target](const std::string& text) { target = text; };
  return command.add_option_function<std::string>(name, store, help)->type_name(type);
}

void addThreads(CLI::App& command, int& threads, const std::string& help) {
  threads = allCores();
  const auto store = [&threads](const std::string& text) { threads = parseThreads(text); };
  command.add_option_function<std::string>("--threads", store, help + " (default: all cores)")
      ->type_name("N");
}

void addSharedAddress(CLI::App& command, AddressRequest& address) {
  addText(command, "--level", address.level, "N", "1 to 256 (default: 202)");
  addText(command, "--side", address.side, "N",
          "Cells across: a power of two from 8 to 1024, and at most 4 x 2^level (default: 256)");
  addText(command, "--rule", address.rule, "RULE",
          "Such as B3/S23, or a name such as Life or Tides (default: drawn from the seed)");
}

void addRun(CLI::App& app) {
  const auto options = std::make_shared<RunOptions>();
  CLI::App& command = *app.add_subcommand("run", "Run one universe, from its first pulse to its Rupture");
  addText(command, "--seed", options->address.seed, "TEXT", "Up to 256 characters (default: nullwell)");
  addSharedAddress(command, options->address);
  addText(command, "--spin", options->address.spin, "X", "-0.998 to 0.998 (default: drawn from the seed)");
  addText(command, "--pattern", options->patternPath, "FILE",
          "Start from an RLE or .cells file, with its rule unless --rule is given; - is standard input");
  addText(command, "--threads", options->threads, "N",
          "They never change the result (default: as many cores as the side can use)");
  addWhole(command, "--flips", options->flips, "Stop at this flip; the Nova is at 512", 0);
  addText(command, "--rle", options->rlePath, "FILE", "Save the last field, as RLE that Golly opens");
  addText(command, "--png", options->pngPath, "FILE",
          "Save a picture: the field up to the Nova, the sky after it");
  command.add_flag("--json", options->json, "Print the run record in place of a summary");
  command.footer(
      "Examples:\n"
      "  nullwell run --seed andromeda --png sky.png\n"
      "  nullwell run --pattern glider.rle --side 64 --flips 200 --json");
  command.callback([options] { run(*options); });
}

void addSurvey(CLI::App& app) {
  const auto options = std::make_shared<SurveyOptions>();
  CLI::App& command = *app.add_subcommand("survey", "Run many universes, and write one run record a line");
  command.add_option("--seeds", options->seeds, "Whole numbers, both ends included")
      ->type_name("A..B")
      ->required();
  addSharedAddress(command, options->address);
  command.add_flag("--field-only", options->fieldOnly, "Stop each universe at its Nova");
  command.add_option("--shard", options->shard, "Run only part i, from 1, of n equal parts")
      ->type_name("i/n");
  addText(command, "-o,--out", options->outPath, "FILE",
          "Write here, and carry on from what it already holds (default: standard output)");
  addThreads(command, options->threads, "Universes at once");
  command.footer(
      "Examples:\n"
      "  nullwell survey --seeds 1..1000 --side 64 --out survey.jsonl\n"
      "  nullwell survey --seeds 1..1000 --field-only | nullwell census -");
  command.callback([options] { survey(*options); });
}

void addCensus(CLI::App& app) {
  const auto options = std::make_shared<CensusOptions>();
  CLI::App& command =
      *app.add_subcommand("census", "Sum surveys: how common each find is, and how matter ends");
  command.add_option("FILE", options->paths, "Surveys; - is standard input")->type_name("")->required();
  command.add_flag("--json", options->json, "Print JSON, with every species, in place of a table");
  command.add_flag("--species", options->species, "List every species in the table, not only the commonest");
  addWhole(command, "--min-count", options->minCount, "List only species that this many universes had", 1);
  addThreads(command, options->threads, "For reading");
  command.callback([options] { census(*options); });
}

void addCatalog(CLI::App& app) {
  struct Options {
    std::string database;
    std::vector<std::string> surveys;
    ServerOptions server;
    int threads = 1;
  };
  const auto options = std::make_shared<Options>();
  ServerOptions& server = options->server;
  CLI::App& command =
      *app.add_subcommand("catalog", "Serve a shared catalog of species, each proved by replay");
  command.add_option("--db", options->database, "The SQLite file; made if missing")
      ->type_name("FILE")
      ->required();
  command.add_option("--import", options->surveys, "Replay these surveys into it and exit, without serving")
      ->type_name("FILE");
  command.add_option("--host", server.host, fmt::format("Listen on this address (default: {})", server.host))
      ->type_name("ADDRESS");
  const auto addSetting = [&](const char* name, int& target, std::string_view help, int least, int most) {
    addWhole(command, name, target, fmt::format("{} (default: {})", help, target), least, most);
  };
  addSetting("--port", server.port, "0 takes any free one", 0, 65535);
  addSetting("--max-side", server.maxSide, "The largest side that a sent find may have", 8, 1024);
  addSetting("--rate", server.rate, "Submissions a minute from one client", 1, 1'000'000);
  addSetting("--queue", server.queue, "Submissions that may wait for replays", 1, 256);
  command.add_option("--proxy", server.proxies, "A reverse proxy whose X-Forwarded-For names the client")
      ->type_name("ADDRESS");
  addThreads(command, options->threads, "Replays at once");
  command.footer(
      "Examples:\n"
      "  nullwell catalog --db catalog.db --import survey.jsonl\n"
      "  nullwell catalog --db catalog.db");
  command.callback([options] {
    if (options->surveys.empty()) {
      serveCatalog(options->database, options->server, options->threads);
    } else {
      importSurveys(options->database, options->surveys, options->threads);
    }
  });
}

int dispatch(int argc, char** argv) {
  CLI::App app("Nullwell: universes of pulsing cells, stars, black holes and planets.", "nullwell");
  app.set_version_flag("--version",
                       fmt::format("nullwell {} (physics {})", NULLWELL_VERSION, physicsVersion));
  app.require_subcommand(0, 1);
  app.get_formatter()->enable_footer_formatting(false);
  addRun(app);
  addSurvey(app);
  addCensus(app);
  addCatalog(app);
  app.footer("nullwell SUBCOMMAND --help lists its options.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& helpOrVersion) {
    return app.exit(helpOrVersion);
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}. See --help.", error.what()));
  }
  if (!app.get_subcommands().empty()) return 0;
  std::fputs(app.help().c_str(), stderr);
  return refusedStatus;
}

}  // namespace
}  // namespace nullwell::cli

int main(int argc, char** argv) try {
  return nullwell::cli::dispatch(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "nullwell: %s\n", error.what());
  const bool refused = dynamic_cast<const nullwell::InputError*>(&error) != nullptr;
  return refused ? nullwell::cli::refusedStatus : nullwell::cli::failedStatus;
}
