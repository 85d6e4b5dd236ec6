#include "intake/platform.hpp"
#include "language/language.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

namespace rehearse {
namespace {

// "2026-03-01 21:05" for "Mar 1, 2026 905 PM". Nothing for a date in another language.
std::optional<std::string> sortable_date(const std::string& date) {
  static const RE2 english(
      R"(([A-Z][a-z]{2})[a-z]*\.? (\d\d?), (\d{4}) (\d\d?)[:_]?(\d\d)\pZ([AP])M)");
  static const Words months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                            "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  constexpr int noon = 12;
  std::string month;
  std::string half;
  int day = 0;
  int year = 0;
  int hour = 0;
  int minute = 0;
  if (!RE2::FullMatch(date, english, &month, &day, &year, &hour, &minute, &half) ||
      !is_among(month, months)) {
    return std::nullopt;
  }
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}", year,
                     std::ranges::find(months, month) - months.begin() + 1, day,
                     hour % noon + (half == "P" ? noon : 0), minute);
}

struct SentFile {
  const ListedFile* listed = nullptr;
  // The id is the user's and the assignment's together. The user's alone is a key of no gradebook,
  // and could be taken for somebody's student number.
  Student student;
  std::string date;
  std::string path;
};

std::optional<SentFile> read_sent_file(const ListedFile& file) {
  // Names and files may hold " - " too, so the date is found by its shape: as English writes it, or
  // else as any part with a year in it.
  static const RE2 english(R"((\d+-\d+) - ([^/]+?) - (\pL+\.? \d\d?, \d{4} [\d:_]+\pZ[AP]M))"
                           R"((?:/| - )(.+))");
  static const RE2 other(
      R"((\d+-\d+) - ([^/]+?) - ((?:[^/ ]| [^-/])*? ?20\d\d[^/]*?)(?:/| - )(.+))");
  SentFile sent{.listed = &file};
  for (const RE2* const pattern : {&english, &other}) {
    if (RE2::FullMatch(file.path, *pattern, &sent.student.id, &sent.student.name, &sent.date,
                       &sent.path)) {
      return sent;
    }
  }
  return std::nullopt;
}

// One student's, from the first to the last.
using Sendings = std::map<std::string, std::vector<SentFile>>;

bool uses_by_name(const SentFile& user, const SentFile& used) {
  const std::string name(is_code(used.path) ? stem_of(used.path) : file_name_of(used.path));
  // Nothing uses a file by this name, and nearly every program has the word.
  if (!is_code(user.path) || ascii_lower(name) == "main") {
    return false;
  }
  const RE2 word(fmt::format(R"((?:^|\W){}(?:\W|$))", RE2::QuoteMeta(name)), RE2::Latin1);
  return RE2::PartialMatch(small_file_text(*user.listed), word);
}

// An attempt has only what was sent that time, which may be one mended file of several.
bool may_still_belong(const SentFile& earlier, const std::vector<SentFile>& last) {
  bool last_has_work = false;
  bool is_linked = false;
  for (const SentFile& file : last) {
    if (file.path == earlier.path || is_archive(file.path)) {
      return false;
    }
    last_has_work = last_has_work || is_code(file.path);
    is_linked = is_linked || uses_by_name(file, earlier) || uses_by_name(earlier, file);
  }
  return last_has_work ? is_linked : is_code(earlier.path) || is_archive(earlier.path);
}

// Why it cannot be told what to grade, or empty.
std::string doubt_about(const Sendings& sendings) {
  const std::vector<SentFile>& last = sendings.rbegin()->second;
  for (auto attempt = sendings.begin(); &attempt->second != &last; ++attempt) {
    const std::string& date = attempt->second.front().date;
    if (!sortable_date(date) || !sortable_date(last.front().date)) {
      return fmt::format("is from one of several Brightspace attempts, and either \"{}\" or \"{}\" "
                         "may be the later; leave only the last in the download",
                         date, last.front().date);
    }
    for (const SentFile& earlier : attempt->second) {
      if (may_still_belong(earlier, last)) {
        return fmt::format(
            "may replace the Brightspace attempt of {}, or add to it, since {} was "
            "not sent again; leave one attempt in the download, with all that counts",
            date, earlier.path);
      }
    }
  }
  return "";
}

std::string doubt_about_assignments(const std::map<std::string, Sendings>& students) {
  std::map<std::string_view, std::string_view> ids_by_user;
  for (const auto& [id, sendings] : students) {
    const auto [other, is_new] = ids_by_user.emplace(split(id, '-').front(), id);
    if (!is_new) {
      return fmt::format("this Brightspace download has {} and {}, which may be one student's "
                         "attempts or two assignments; grade one assignment's download at a time",
                         other->second, id);
    }
  }
  return "";
}

} // namespace

Placer place_as_brightspace(const Listing& download) {
  std::map<std::string, Sendings> students;
  Placements placements;
  for (const ListedFile& file : download) {
    const std::optional<SentFile> sent = read_sent_file(file);
    if (sent && is_folder_marker(sent->path) && !contains(sent->path, "/")) {
      // An empty attempt withdraws nothing.
      placements[file.path] = {.students = {sent->student},
                               .attempt = sortable_date(sent->date).value_or(sent->date)};
    } else if (sent) {
      students[sent->student.id][sortable_date(sent->date).value_or(sent->date)].push_back(*sent);
    }
  }
  for (const auto& [id, sendings] : students) {
    const std::string fault = doubt_about(sendings);
    for (const auto& [attempt, files] : sendings) {
      for (const SentFile& sent : files) {
        placements[sent.listed->path] = {
            .students = {sent.student}, .path = sent.path, .attempt = attempt, .fault = fault};
      }
    }
  }
  if (!placements.empty()) {
    // It has the students' comments.
    placements["index.html"] = {};
  }
  Placer placer;
  placer.place = look_up_in(std::move(placements));
  placer.doubt = doubt_about_assignments(students);
  return placer;
}

} // namespace rehearse
