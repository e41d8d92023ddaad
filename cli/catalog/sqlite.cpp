#include "catalog/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <filesystem>
#include <stdexcept>

namespace nullwell::cli {
namespace {

constexpr int busyMilliseconds = 10'000;  // an import may be writing beside the server

void check(sqlite3* connection, int result) {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  throw std::runtime_error(
      fmt::format("Cannot use {}: {}.", sqlite3_db_filename(connection, "main"), sqlite3_errmsg(connection)));
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_finalize) {}

bool Rows::next() {
  const int result = sqlite3_step(statement_.get());
  check(sqlite3_db_handle(statement_.get()), result);
  return result == SQLITE_ROW;
}

int64_t Rows::number(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string_view Rows::text(int column) const {
  const auto* characters = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  return {characters, static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Sqlite::Sqlite(const std::string& path) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  // Absolute, because SQLite takes some relative names, such as ":memory:", for a database that is not kept.
  const int result = sqlite3_open((std::filesystem::current_path() / path).c_str(), &opened);
  connection_.reset(opened);
  if (result != SQLITE_OK)
    throw std::runtime_error(fmt::format("Cannot use {}: {}.", path, sqlite3_errstr(result)));
  sqlite3_busy_timeout(opened, busyMilliseconds);
}

void Sqlite::script(const std::string& sql) {
  check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Rows Sqlite::query(std::string_view sql, Values values) {
  sqlite3* connection = connection_.get();
  sqlite3_stmt* statement = nullptr;
  check(connection, sqlite3_prepare_v2(connection, sql.data(), sql.size(), &statement, nullptr));
  Rows rows(statement);
  for (int index = 1; const auto& value : values) {
    const auto* text = std::get_if<std::string_view>(&value);
    check(connection, text ? sqlite3_bind_text(statement, index, text->data(), text->size(), SQLITE_TRANSIENT)
                           : sqlite3_bind_int64(statement, index, std::get<int64_t>(value)));
    ++index;
  }
  return rows;
}

int64_t Sqlite::number(std::string_view sql, Values values) {
  Rows rows = query(sql, values);
  return rows.next() ? rows.number(0) : 0;
}

// Unchecked: after some failures SQLite has already rolled back.
void Sqlite::rollBack() { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

}  // namespace nullwell::cli
