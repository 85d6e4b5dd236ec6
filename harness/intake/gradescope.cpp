#include "intake/platform.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace rehearse {
namespace {

constexpr std::string_view metadata_name = "submission_metadata.yml";

struct Metadata {
  std::vector<Student> students;
  std::string created;
  std::string note;
};

using MetadataByFolder = std::map<std::string, Metadata>;

// The file holds every result of every attempt, which as a tree would take gigabytes for a large
// class. So this picks out the few values that matter as they go by.
class MetadataReader : public YAML::EventHandler {
public:
  MetadataByFolder found;

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { scalar(""); }
  void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
    scalar(anchored_[anchor]);
  }
  void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    anchored_[anchor] = value;
    scalar(value);
  }
  void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/,
                       YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
    levels_.push_back({.is_map = false});
  }
  void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    levels_.push_back({.is_map = true});
    if (in_submitter()) {
      found[*levels_[0].key].students.emplace_back();
    }
  }
  void OnSequenceEnd() override { leave(); }
  void OnMapEnd() override { leave(); }

private:
  struct Level {
    bool is_map = false;
    // Present while its value is being read.
    std::optional<std::string> key;
  };

  bool in_field(std::string_view name) const {
    return levels_.size() >= 2 && levels_[0].key && levels_[1].key == name;
  }
  bool in_submitter() const { return levels_.size() == 4 && in_field(":submitters"); }

  void leave() {
    levels_.pop_back();
    if (!levels_.empty()) {
      levels_.back().key.reset();
    }
  }

  void scalar(const std::string& text) {
    if (levels_.empty() || !levels_.back().is_map) {
      return;
    }
    std::optional<std::string>& key = levels_.back().key;
    if (!key) {
      key = text;
      return;
    }
    if (in_submitter()) {
      set_field(found[*levels_[0].key].students.back(), *key, text);
    } else if (levels_.size() == 2 && in_field(":created_at")) {
      found[*levels_[0].key].created = text;
    }
    key.reset();
  }

  static void set_field(Student& student, const std::string& key, const std::string& text) {
    if (key == ":sid") {
      student.id = trim(text);
    } else if (key == ":name") {
      student.name = text;
    } else if (key == ":email") {
      student.email = text;
    }
  }

  std::vector<Level> levels_;
  std::map<YAML::anchor_t, std::string> anchored_;
};

MetadataByFolder read_metadata(const ListedFile& file) {
  MetadataReader reader;
  try {
    std::istringstream text(decode_text_file(file.read()));
    YAML::Parser(text).HandleNextDocument(reader);
  } catch (const YAML::Exception& error) {
    throw Error(fmt::format("{}:{}:{}: {}; download the export again", file.path,
                            error.mark.line + 1, error.mark.column + 1, error.msg));
  }
  return std::move(reader.found);
}

std::set<std::string> shared_ids(const MetadataByFolder& metadata) {
  std::map<std::string, Student> owners;
  std::set<std::string> shared;
  for (const auto& [folder, entry] : metadata) {
    for (const Student& student : entry.students) {
      if (!student.id.empty() && owners.emplace(student.id, student).first->second != student) {
        shared.insert(student.id);
      }
    }
  }
  return shared;
}

// For a submitter who has no id of their own. `nameless` counts those of the folder with no email.
std::string stand_in_id(const Student& student, const std::string& folder, int& nameless) {
  if (!student.email.empty()) {
    return student.email;
  }
  return ++nameless == 1 ? folder : fmt::format("{}-{}", folder, nameless);
}

// Students type their own ids into Gradescope, so two people can have the same one, or none.
// Nothing says whose a shared one is, so neither keeps it.
void make_ids_distinct(MetadataByFolder& metadata) {
  const std::set<std::string> shared = shared_ids(metadata);
  for (auto& [folder, entry] : metadata) {
    int nameless = 0;
    for (Student& student : entry.students) {
      if (shared.contains(student.id)) {
        entry.note = fmt::format("More than one Gradescope account has the student ID {}, so it is "
                                 "not used for any of them.",
                                 student.id);
        student.id.clear();
      }
      if (student.id.empty()) {
        student.id = stand_in_id(student, folder, nameless);
      }
    }
    std::ranges::sort(entry.students, {}, &Student::id);
  }
}

} // namespace

Placer place_as_gradescope(const Listing& download) {
  const auto index = std::ranges::find(download, metadata_name, &ListedFile::path);
  if (index == download.end()) {
    return {};
  }
  MetadataByFolder metadata = read_metadata(*index);
  make_ids_distinct(metadata);
  Placer placer;
  for (const auto& [folder, entry] : metadata) {
    if (!entry.students.empty()) {
      placer.named.push_back(entry.students);
    }
  }
  placer.place = [metadata =
                      std::move(metadata)](const ListedFile& file) -> std::optional<Placement> {
    static const RE2 named(R"((submission_\d+)/(.+))");
    if (file.path == metadata_name) {
      return Placement{};
    }
    std::string folder;
    std::string path;
    if (!RE2::FullMatch(file.path, named, &folder, &path)) {
      return std::nullopt;
    }
    const auto entry = metadata.find(folder);
    if (entry == metadata.end() || entry->second.students.empty()) {
      return Placement{.students = {{folder}},
                       .path = path,
                       .note = "Gradescope names no student for this submission."};
    }
    return Placement{.students = entry->second.students,
                     .path = path,
                     .attempt = fmt::format("{} ({})", entry->second.created, folder),
                     .note = entry->second.note};
  };
  return placer;
}

} // namespace rehearse
