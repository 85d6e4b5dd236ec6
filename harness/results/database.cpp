#include "results/database.hpp"

#include "support/error.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

namespace rehearse {

Database::Database(const fs::path& file) : file_(file), connection_(nullptr, sqlite3_close) {
  sqlite3* connection = nullptr;
  // Absolute, so that no name is taken for a URI.
  const std::string name = file.empty() ? "" : fs::absolute(file).string();
  const int status = sqlite3_open(name.c_str(), &connection);
  connection_.reset(connection);
  check(status);
}

void Database::check(int status) const {
  if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
    throw Error(fmt::format("cannot use {}: {}",
                            file_.empty() ? "a temporary file" : file_.string(),
                            sqlite3_errmsg(connection_.get())));
  }
}

sqlite3_stmt* Database::prepared(const std::string& sql) {
  auto found = statements_.find(sql);
  if (found == statements_.end()) {
    sqlite3_stmt* raw = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &raw, nullptr));
    found = statements_.emplace(sql, Statement(raw, sqlite3_finalize)).first;
  }
  return found->second.get();
}

std::vector<Database::Row> Database::query(const std::string& sql,
                                           const std::vector<std::string_view>& values) {
  sqlite3_stmt* const raw = prepared(sql);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> resets(raw, sqlite3_reset);
  int index = 0;
  for (const std::string_view value : values) {
    // A null pointer would bind NULL.
    check(sqlite3_bind_blob64(raw, ++index, value.empty() ? "" : value.data(), value.size(),
                              SQLITE_STATIC));
  }
  std::vector<Row> rows;
  int status = SQLITE_ROW;
  while ((status = sqlite3_step(raw)) == SQLITE_ROW) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(raw); ++column) {
      const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(raw, column));
      row.emplace_back(bytes != nullptr ? bytes : "", sqlite3_column_bytes(raw, column));
    }
  }
  check(status);
  return rows;
}

Database::Transaction::Transaction(Database& database) : database_(database) {
  database_.query("BEGIN");
}

Database::Transaction::~Transaction() {
  if (sqlite3_get_autocommit(database_.connection_.get()) == 0) {
    sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

} // namespace rehearse
