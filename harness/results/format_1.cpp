// Format 1 has the same tables, but a record's fields have no names and only follow one another.
// This knows none of today's types, so that it stays true however they change.

#include "results/format_1.hpp"

#include "results/codec.hpp"
#include "results/packing.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <bit>
#include <map>
#include <utility>

namespace rehearse {
namespace {

// A kind of record is its fields, as "name:kind". A kind may follow * for a list, or ? for a value
// that may be absent. A kind with bars is an enumeration.
const std::map<std::string_view, std::string_view> kinds_in_format_1{
    {"typed", "kind:line|key|eof bytes:text"},
    {"turn", "output:text typed:?typed pacing:seen|probed|timed|assumed guessed_against:text"},
    {"ending", "kind:exited|signalled|waiting|time-limit|wall-limit|memory-limit|process-limit|"
               "output-limit|fault number:int reason:text"},
    {"limits", "time_ms:long wall_ms:long memory:long output:long processes:long"},
    {"conditions", "args:*text env:map limits:limits stderr_mode:merge|ignore piped_input:?text "
                   "player:*text"},
    {"player_verdict", "passed:flag message:text again:flag"},
    {"recording", "conditions:conditions turns:*turn ignored_stderr:text ending:ending "
                  "player_verdict:?player_verdict started_ms:long wall_us:long"},
    {"line", "index:long before:text marked:text after:text"},
    {"mismatch", "expected:?line actual:?line lead_in:*text printed_instead:?text not_found:flag "
                 "is_pattern:flag lines_matched:long"},
    {"verdict", "outcome:pass|wrong-output|wrong-exit|crashed|ended-early|wants-input|time-limit|"
                "memory-limit|output-limit|build-failed|broken-rule|skipped|harness-error "
                "reason:text turn:?long line:int typed:*typed mismatch:?mismatch last_output:text "
                "last_stderr:text notes:*text"},
    {"case", "name:text file:text source:text hidden:flag verdict:verdict score:real "
             "max_score:real time_us:long advice:*text"},
    {"student", "id:text name:text email:text"},
    {"file", "path:text size:long sha256:text"},
    {"result", "students:*student late:flag standing:graded|not-graded|missing reason:text "
               "files:*file repairs:*text build_log:text fingerprint:text cases:*case "
               "max_score:real"},
    {"build", "failure:text timed_out:flag log:text run:*text"},
    {"share", "number:long count:long"},
    {"effort", "builds:long cases_run:long cases_judged_again:long cases_tried_alone:long"},
    {"shard", "shard:share suite_path:text suite_digest:text class_digest:text work_digest:text "
              "platform:text unplaced:*text effort:effort faults:long"}};

class PositionalReader {
public:
  explicit PositionalReader(std::string_view bytes) : rest_(bytes) {
    // The first byte says that numbers are little-endian, whatever machine wrote them.
    take(1);
  }

  Record read(std::string_view kind) {
    if (kind.starts_with('?')) {
      return number(1) == 0 ? read(kind.substr(1)) : Record();
    }
    if (kind.starts_with('*') || kind == "map") {
      return read_many(kind);
    }
    if (const auto fields = kinds_in_format_1.find(kind); fields != kinds_in_format_1.end()) {
      Record record;
      for (const std::string_view field : split(fields->second, ' ')) {
        const std::size_t colon = field.find(':');
        record[std::string(field.substr(0, colon))] = read(field.substr(colon + 1));
      }
      return record;
    }
    return read_plain(kind);
  }

private:
  Record read_many(std::string_view kind) {
    Record many = kind == "map" ? Record::object() : Record::array();
    for (std::uint64_t count = number(8); count > 0; --count) {
      if (kind == "map") {
        const std::string name = read("text");
        many[name] = read("text");
      } else {
        many.push_back(read(kind.substr(1)));
      }
    }
    return many;
  }

  Record read_plain(std::string_view kind) {
    if (kind == "text") {
      return take(number(8));
    }
    if (kind == "flag") {
      return number(1) != 0;
    }
    if (kind == "real" || kind == "long") {
      return kind == "real" ? Record(std::bit_cast<double>(number(8))) : Record(number(8));
    }
    const auto value = static_cast<std::int32_t>(number(4));
    return kind == "int" ? Record(value) : Record(split(kind, '|').at(value));
  }

  std::string_view take(std::uint64_t size) {
    if (size > rest_.size()) {
      fail_as_damaged();
    }
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  std::uint64_t number(std::size_t size) { return little_endian(take(size)); }

  std::string_view rest_;
};

// A broken rule was a case, whose score was what it took. Only its reason has the full cost.
Record deduction_from(const Record& entry) {
  static const RE2 cost(R"(` is not allowed, and costs (\d+(?:\.\d+)?)\.)");
  const double taken = -entry["score"].get<double>();
  std::string stated;
  RE2::PartialMatch(entry["verdict"]["reason"].get<std::string>(), cost, &stated);
  // The reason's figure is rounded.
  const double full = stated == format_number(taken) ? taken : parse_number(stated).value_or(taken);
  return {{"name", entry["name"]},
          {"file", entry["file"]},
          {"verdict", entry["verdict"]},
          {"cost", full}};
}

void set_deductions_apart(Record& result) {
  for (const Record& entry : result["cases"]) {
    const bool is_rule = entry["verdict"]["outcome"] == "broken-rule";
    result["marks"][is_rule ? "deductions" : "cases"].push_back(is_rule ? deduction_from(entry)
                                                                        : entry);
  }
  result.erase("cases");
}

// A row at a time, so that a large class is never all in memory.
void migrate(Database& database, const char* table, const char* column, std::string_view kind) {
  const std::string where = "WHERE rowid = CAST(? AS INTEGER)";
  const std::string select = fmt::format("SELECT {} FROM {} {}", column, table, where);
  const std::string update = fmt::format("UPDATE {} SET {} = ? {}", table, column, where);
  for (const auto& row : database.query(fmt::format("SELECT rowid FROM {}", table))) {
    const std::string bytes = expand_bytes(database.query(select, {row[0]})[0][0]);
    Record record = PositionalReader(bytes).read(kind);
    if (kind == "result") {
      set_deductions_apart(record);
    }
    database.query(update, {pack(std::move(record)), row[0]});
  }
}

} // namespace

void migrate_from_format_1(Database& database) {
  migrate(database, "submissions", "result", "result");
  migrate(database, "runs", "recordings", "*recording");
  migrate(database, "builds", "build", "build");
  migrate(database, "shard", "record", "shard");
}

} // namespace rehearse
