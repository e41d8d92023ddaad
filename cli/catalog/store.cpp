#include "catalog/store.hpp"

#include <fmt/format.h>

#include "catalog/schema.hpp"
#include "common/record.hpp"

namespace nullwell::cli {
namespace {

using nlohmann::ordered_json;

// Both kinds of row begin with the list's cursor and a sighting.
constexpr std::string_view selectFinds = R"sql(
  SELECT finds.id, physics, address, find
  FROM finds JOIN species ON species.id = finds.species JOIN universes ON universes.id = finds.universe)sql";
constexpr std::string_view selectSpecies = R"sql(
  SELECT species.id, physics, address, find, signature, family, tier, count
  FROM species
  CROSS JOIN finds ON finds.id = (SELECT min(id) FROM finds WHERE finds.species = species.id)
  CROSS JOIN universes ON universes.id = finds.universe)sql";

ordered_json sightingOf(const Rows& row) {
  return {{"physics", row.number(1)},
          {"address", ordered_json::parse(row.text(2))},
          {"find", ordered_json::parse(row.text(3))}};
}

ordered_json speciesOf(const Rows& row) {
  return {{"signature", row.text(4)},
          {"family", row.text(5)},
          {"tier", row.number(6)},
          {"count", row.number(7)},
          {"first", sightingOf(row)}};
}

ordered_json listOf(const char* name, Rows rows, int64_t limit, ordered_json (*entryOf)(const Rows&)) {
  ordered_json entries = ordered_json::array();
  int64_t cursor = 0;
  bool more = rows.next();
  for (; more && std::ssize(entries) < limit; more = rows.next()) {
    entries.push_back(entryOf(rows));
    cursor = rows.number(0);
  }
  return {{name, std::move(entries)}, {"next", more ? ordered_json(std::to_string(cursor)) : ordered_json()}};
}

}  // namespace

Store::Store(const std::string& path) : writer_(path), reader_(path) { prepareSchema(writer_, path); }

std::vector<Store::Receipt> Store::add(const Address& address, std::span<const ProvedFind> finds) {
  const std::string key = addressJson(address);
  std::vector<Receipt> receipts;
  const std::scoped_lock lock(writing_);
  const auto inserted = [&](std::string_view row, Sqlite::Values values) {
    return writer_.number(fmt::format("INSERT INTO {} ON CONFLICT DO NOTHING RETURNING id", row), values) !=
           0;
  };
  writer_.transaction([&] {
    inserted("universes (physics, address) VALUES (?, ?)", {physicsVersion, key});
    const int64_t universe =
        writer_.number("SELECT id FROM universes WHERE physics = ? AND address = ?", {physicsVersion, key});
    for (const ProvedFind& find : finds) {
      const bool isNewSpecies = inserted("species (signature, family, tier) VALUES (?, ?, ?)",
                                         {find.signature, find.family, find.tier});
      const bool isNewFind =
          inserted("finds (species, universe, find) SELECT id, ?, ? FROM species WHERE signature = ?",
                   {universe, find.json, find.signature});
      const int64_t count = writer_.number("SELECT count FROM species WHERE signature = ?", {find.signature});
      receipts.push_back({.isNewSpecies = isNewSpecies, .isNewFind = isNewFind, .count = count});
    }
  });
  return receipts;
}

bool Store::holds(const Address& address, std::span<const Claim> claims) {
  const std::string key = addressJson(address);
  const std::string sql = fmt::format("{} WHERE physics = ? AND address = ? AND signature = ?", selectFinds);
  const std::scoped_lock lock(reading_);
  return std::ranges::all_of(claims, [&](const Claim& claim) {
    return reader_.number(sql, {physicsVersion, key, claim.signature}) != 0;
  });
}

ordered_json Store::totals() {
  const std::scoped_lock lock(reading_);
  ordered_json families = ordered_json::object();
  int64_t species = 0, finds = 0;
  for (Rows row = reader_.query("SELECT family, count(*), sum(count) FROM species GROUP BY family");
       row.next();) {
    families[row.text(0)] = row.number(1);
    species += row.number(1);
    finds += row.number(2);
  }
  return {{"species", species}, {"finds", finds}, {"families", std::move(families)}};
}

ordered_json Store::listSpecies(const std::optional<std::string>& family, Page page) {
  const std::string sql = fmt::format("{} WHERE species.id < ? {} ORDER BY species.id DESC", selectSpecies,
                                      family ? "AND family = ?" : "");
  const std::scoped_lock lock(reading_);
  return listOf("species",
                family ? reader_.query(sql, {page.after, *family}) : reader_.query(sql, {page.after}),
                page.limit, speciesOf);
}

std::optional<ordered_json> Store::species(const std::string& signature) {
  const std::scoped_lock lock(reading_);
  Rows row = reader_.query(fmt::format("{} WHERE signature = ?", selectSpecies), {signature});
  if (!row.next()) return std::nullopt;
  return speciesOf(row);
}

ordered_json Store::listFinds(const std::string& signature, Page page) {
  const std::string sql =
      fmt::format("{} WHERE signature = ? AND finds.id < ? ORDER BY finds.id DESC", selectFinds);
  const std::scoped_lock lock(reading_);
  return listOf("finds", reader_.query(sql, {signature, page.after}), page.limit, sightingOf);
}

}  // namespace nullwell::cli
