#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct sqlite3;

namespace rehearse {

// An SQLite file whose values are all bytes. Every member throws Error.
class Database {
public:
  using Row = std::vector<std::string>;

  // An empty path gives a database that lasts only as long as this object.
  explicit Database(const std::filesystem::path& file);

  // Runs one statement, with `values` for its question marks, and returns its rows.
  std::vector<Row> query(const char* sql, std::initializer_list<std::string_view> values = {});

  void insert(std::string_view table, const Row& row);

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
  std::vector<Row> execute(const char* sql, std::span<const std::string_view> values);
  void check(int status) const;

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace rehearse
