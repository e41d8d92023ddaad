#include "catalog/store.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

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
  SELECT species.id, physics, address, find, json_quote(signature), json_quote(family), tier, count
  FROM species
  CROSS JOIN finds ON finds.id = (SELECT min(id) FROM finds WHERE finds.species = species.id)
  CROSS JOIN universes ON universes.id = finds.universe)sql";

// Written as text, because parsing the stored patterns only to write them out again is most of a read.
std::string sightingOf(const Rows& row) {
  return fmt::format(R"({{"physics":{},"address":{},"find":{}}})", row.number(1), row.text(2), row.text(3));
}

std::string speciesOf(const Rows& row) {
  return fmt::format(R"({{"signature":{},"family":{},"tier":{},"count":{},"first":{}}})", row.text(4),
                     row.text(5), row.number(6), row.number(7), sightingOf(row));
}

std::string listOf(std::string_view name, Rows rows, int64_t limit, std::string (*entryOf)(const Rows&)) {
  std::vector<std::string> entries;
  int64_t cursor = 0;
  bool more = rows.next();
  for (; more && std::ssize(entries) < limit; more = rows.next()) {
    entries.push_back(entryOf(rows));
    cursor = rows.number(0);
  }
  return fmt::format(R"({{"{}":[{}],"next":{}}})", name, fmt::join(entries, ","),
                     more ? fmt::format(R"("{}")", cursor) : "null");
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
      // One pattern shows a species. The others would be nine tenths of the file, and a replay gives them.
      const std::string& kept = isNewSpecies ? find.json : find.jsonWithoutFrames;
      const bool isNewFind =
          inserted("finds (species, universe, find) SELECT id, ?, ? FROM species WHERE signature = ?",
                   {universe, kept, find.signature});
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

std::string Store::listSpecies(const std::optional<std::string>& family, Page page) {
  const std::string sql = fmt::format("{} WHERE species.id < ? {} ORDER BY species.id DESC", selectSpecies,
                                      family ? "AND family = ?" : "");
  const std::scoped_lock lock(reading_);
  return listOf("species",
                family ? reader_.query(sql, {page.after, *family}) : reader_.query(sql, {page.after}),
                page.limit, speciesOf);
}

std::optional<std::string> Store::species(const std::string& signature) {
  const std::scoped_lock lock(reading_);
  Rows row = reader_.query(fmt::format("{} WHERE signature = ?", selectSpecies), {signature});
  if (!row.next()) return std::nullopt;
  return speciesOf(row);
}

std::string Store::listFinds(const std::string& signature, Page page) {
  const std::string sql =
      fmt::format("{} WHERE signature = ? AND finds.id < ? ORDER BY finds.id DESC", selectFinds);
  const std::scoped_lock lock(reading_);
  return listOf("finds", reader_.query(sql, {signature, page.after}), page.limit, sightingOf);
}

}  // namespace nullwell::cli
