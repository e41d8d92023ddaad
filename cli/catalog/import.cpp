#include "catalog/import.hpp"

#include <fmt/format.h>

#include "catalog/store.hpp"
#include "common/progress.hpp"
#include "common/record.hpp"
#include "common/workers.hpp"
#include "support/error.hpp"

namespace nullwell::cli {
namespace {

struct Proof {
  Address address;
  std::vector<ProvedFind> finds;  // none if the catalog has them all
};

Address checked(const Address& written) {
  return resolveAddress({.seed = written.seed,
                         .level = std::to_string(written.level),
                         .side = std::to_string(written.side),
                         .spin = fmt::to_string(written.spin),
                         .rule = written.rule,
                         .pattern = written.pattern});
}

Proof proofOf(const Record& record, Store& store) try {
  requireOurPhysics(record.physics);
  std::vector<Claim> claims;
  for (const Record::Find& find : record.finds) {
    if (isFamilyOfStates(find.family)) claims.push_back({.signature = find.signature, .moment = find.moment});
  }
  if (store.holds(record.address, claims)) return {};
  const Address address = checked(record.address);
  return {.address = address, .finds = prove(claims, replay(address, latestMoment(claims)))};
} catch (const InputError& error) {
  throw InputError(fmt::format("{} is refused. {}", record.place, error.what()));
}

}  // namespace

void importSurveys(const std::string& databasePath, const std::vector<std::string>& paths, int threads) {
  Store store(databasePath);
  Progress progress("records", 0);
  uint64_t records = 0, newFinds = 0, newSpecies = 0;
  InOrder<Proof> proofs(threads, [&](const Proof& proof) {
    ++records;
    progress.advance();
    if (proof.finds.empty()) return;
    for (const Store::Receipt& receipt : store.add(proof.address, proof.finds)) {
      newFinds += receipt.isNewFind ? 1 : 0;
      newSpecies += receipt.isNewSpecies ? 1 : 0;
    }
  });
  readRecords(paths, 1, [&](Record record) {
    proofs.add([&store, record = std::move(record)] { return proofOf(record, store); });
  });
  proofs.finish();
  progress.wipe();
  fmt::print("Records: {}. New finds: {}. New species: {}.\n", records, newFinds, newSpecies);
}

}  // namespace nullwell::cli
