#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace nullwell::cli {

// A statement under way.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  bool next();
  [[nodiscard]] int64_t number(int column) const;
  [[nodiscard]] std::string_view text(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// A connection, for one thread at a time. Failures throw std::runtime_error, naming the file.
class Sqlite {
 public:
  using Values = std::initializer_list<std::variant<int64_t, std::string_view>>;

  explicit Sqlite(const std::string& path);

  void script(const std::string& sql);
  Rows query(std::string_view sql, Values values = {});
  // The first column of the first row, or 0 if there is no row.
  int64_t number(std::string_view sql, Values values = {});

  // Commits what `write` does, or none of it if it throws.
  template <class Write>
  void transaction(Write write) {
    script("BEGIN IMMEDIATE");
    try {
      write();
      script("COMMIT");
    } catch (...) {
      rollBack();
      throw;
    }
  }

 private:
  void rollBack();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace nullwell::cli
