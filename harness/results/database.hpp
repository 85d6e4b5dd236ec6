#pragma once

#include "support/list.hpp"
#include "support/path.hpp"

#include <map>
#include <memory>
#include <string_view>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace rehearse {

// An SQLite file whose values are all bytes. Every member throws Error.
class Database {
public:
  using Row = Words;

  // An empty path gives a database that lasts only as long as this object.
  explicit Database(const fs::path& file);

  // Runs one statement, with `values` for its question marks, and returns its rows.
  std::vector<Row> query(const std::string& sql, const std::vector<std::string_view>& values = {});

  // Undoes what was done since its start, unless it is committed.
  class Transaction {
  public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();
    void commit() { database_.query("COMMIT"); }

  private:
    Database& database_;
  };

private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  sqlite3_stmt* prepared(const std::string& sql);
  void check(int status) const;

  fs::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  // After the connection, since they have to go first.
  std::map<std::string, Statement> statements_;
};

} // namespace rehearse
