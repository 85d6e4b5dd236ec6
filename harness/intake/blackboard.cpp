#include "intake/platform.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>

namespace rehearse {
namespace {

struct BlackboardIndex {
  // By the receipt's name without ".txt", which starts the name of each of the attempt's files.
  std::map<std::string, Student> students;
  // By the name in the download.
  std::map<std::string, Placement> files;
};

const RE2& blackboard_name() {
  static const RE2 name(R"((([^/]*)_attempt_(\d{4}(?:-\d\d){5}))(?:\.txt|_(.+)))");
  return name;
}

std::string receipt_text(const ListedFile& receipt) {
  try {
    return receipt.size < megabyte ? decode_text_file(receipt.read()) : "";
  } catch (const Error&) {
    // The files' own names say nearly as much.
    return "";
  }
}

void read_receipt(const ListedFile& receipt, BlackboardIndex& index) {
  static const RE2 student_line(R"([^:]+: *(.*?) *\(([^()]+)\))");
  std::string prefix;
  std::string owner;
  Placement placement;
  if (!RE2::FullMatch(receipt.path, blackboard_name(), &prefix, &owner, &placement.attempt) ||
      receipt.path != prefix + ".txt") {
    return;
  }
  const std::string text = receipt_text(receipt);
  Student student;
  // A student can type anything into the comments, so only the first line says who it is.
  const std::string first_line(trim(split(text, '\n').front()));
  if (!RE2::FullMatch(first_line, student_line, &student.name, &student.id)) {
    return;
  }
  index.students[prefix] = student;
  placement.students = {student};
  constexpr std::string_view original = "Original filename: ";
  constexpr std::string_view stored = "Filename: ";
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (line.starts_with(original)) {
      placement.path = file_name_of(line.substr(original.size()));
    } else if (line.starts_with(stored) && !placement.path.empty()) {
      index.files[std::string(line.substr(stored.size()))] = placement;
    }
  }
}

// Both the assignment's name and a user name may hold underscores. The assignment's is what all
// the names start with.
std::size_t assignment_length(const Listing& download) {
  std::optional<std::string> shared;
  for (const ListedFile& file : download) {
    std::string owner;
    if (RE2::FullMatch(file.path, blackboard_name(), nullptr, &owner)) {
      shared = shared.value_or(owner);
      shared->erase(std::ranges::mismatch(*shared, owner).in1, shared->end());
    }
  }
  return shared.value_or("").rfind('_') + 1;
}

std::optional<Placement> place_blackboard_file(const ListedFile& file, const BlackboardIndex& index,
                                               std::size_t assignment) {
  std::string prefix;
  std::string owner;
  Placement placement;
  const bool named = RE2::FullMatch(file.path, blackboard_name(), &prefix, &owner,
                                    &placement.attempt, &placement.path);
  const auto student = index.students.find(prefix);
  if (named) {
    placement.students = {student != index.students.end() ? student->second
                                                          : Student{owner.substr(assignment)}};
  }
  const auto listed = index.files.find(file.path);
  // Nor can a line in the comments claim a file that bears another student's name.
  if (listed != index.files.end() && (!named || listed->second.students == placement.students)) {
    return listed->second;
  }
  return named ? std::optional(placement) : std::nullopt;
}

} // namespace

Placer place_as_blackboard(const Listing& download) {
  BlackboardIndex index;
  for (const ListedFile& file : download) {
    read_receipt(file, index);
  }
  return {
      [index = std::move(index), assignment = assignment_length(download)](const ListedFile& file) {
        return place_blackboard_file(file, index, assignment);
      }};
}

} // namespace rehearse
