#include "catalog/schema.hpp"

#include <fmt/format.h>

#include <array>

#include "support/error.hpp"

namespace nullwell::cli {
namespace {

constexpr int64_t applicationId = 0x4E574C4C;  // "NWLL"

// Script n takes a database from version n to n + 1. Add scripts; never change a released one.
constexpr std::array migrations{R"sql(
  CREATE TABLE universes (
    id INTEGER PRIMARY KEY,
    physics INTEGER NOT NULL,
    address TEXT NOT NULL,
    UNIQUE (physics, address)
  ) STRICT;
  CREATE TABLE species (
    id INTEGER PRIMARY KEY,
    signature TEXT NOT NULL UNIQUE,
    family TEXT NOT NULL,
    tier INTEGER NOT NULL,
    count INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE TABLE finds (
    id INTEGER PRIMARY KEY,
    species INTEGER NOT NULL REFERENCES species,
    universe INTEGER NOT NULL REFERENCES universes,
    find TEXT NOT NULL,
    UNIQUE (universe, species)
  ) STRICT;
  CREATE INDEX species_by_family ON species (family);
  CREATE INDEX finds_by_species ON finds (species);
  CREATE TRIGGER count_find AFTER INSERT ON finds BEGIN
    UPDATE species SET count = count + 1 WHERE id = new.species;
  END;
)sql"};

}  // namespace

void prepareSchema(Sqlite& database, const std::string& path) {
  database.transaction([&] {
    const bool isEmpty = database.number("SELECT count(*) FROM sqlite_schema") == 0;
    if (!isEmpty && database.number("PRAGMA application_id") != applicationId) {
      throw InputError(fmt::format("{} is a database, but not a Nullwell catalog.", path));
    }
    size_t version = isEmpty ? 0 : database.number("PRAGMA user_version");
    if (version > migrations.size()) {
      throw InputError(
          fmt::format("{} has schema version {}, and this release reads up to {}: use a newer one.", path,
                      version, migrations.size()));
    }
    for (; version < migrations.size(); ++version) database.script(migrations[version]);
    database.script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, version));
  });
  // Readers never wait for the writer, and a commit is on the disk before it is acknowledged.
  database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
}

}  // namespace nullwell::cli
