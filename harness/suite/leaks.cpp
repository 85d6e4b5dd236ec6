#include "suite/leaks.hpp"

#include "intake/archive.hpp"
#include "intake/files.hpp"
#include "suite/files.hpp"
#include "support/file.hpp"
#include "yaml/yaml_file.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

class HiddenCases {
public:
  explicit HiddenCases(std::span<const Case> cases) {
    for (const Case& test : cases) {
      if (test.hidden) {
        files_.insert(fs::canonical(test.file));
        texts_.insert(read_file(test.file));
      }
    }
  }

  // Gives the name of what it finds.
  std::optional<std::string> find_in(const fs::path& file) const {
    if (files_.contains(file)) {
      return file;
    }
    return is_worth_reading(file, fs::file_size(file)) ? find_in(file, read_file(file), 0)
                                                       : std::nullopt;
  }

private:
  static bool is_packed(const std::string& name) {
    return is_archive(name) || extension_of(name) == ".jar";
  }

  static bool is_worth_reading(const std::string& name, std::uint64_t size) {
    return is_packed(name) ? size <= max_submission_size
                           : may_be_a_case(name) && size <= max_transcript_size;
  }

  std::optional<std::string> find_in(const std::string& name, const std::string& bytes,
                                     int depth) const {
    static const RE2 hidden_key(R"((?mi)(?:^|[{,-])\s*hidden:\s*(?:true|yes)\b)", RE2::Latin1);
    if (!is_packed(name)) {
      const bool is_hidden = texts_.contains(bytes) || RE2::PartialMatch(bytes, hidden_key);
      return is_hidden ? std::optional(name) : std::nullopt;
    }
    try {
      return depth < max_archive_depth ? find_in_archive(name, bytes, depth) : std::nullopt;
    } catch (const Refusal&) {
      // What we cannot open, a submission cannot either.
      return std::nullopt;
    }
  }

  std::optional<std::string> find_in_archive(const std::string& name, const std::string& bytes,
                                             int depth) const {
    ArchiveReader reader(name, bytes);
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
      const std::string inner =
          fmt::format("{}/{}", name, reader.is_one_file() ? archive_stem(name) : entry->path);
      if (entry->folder || !is_worth_reading(inner, entry->size)) {
        continue;
      }
      std::string contents;
      reader.read([&](std::string_view piece) {
        contents.append(contents.size() <= max_submission_size ? piece : "");
      });
      if (std::optional<std::string> found = find_in(inner, contents, depth + 1)) {
        return found;
      }
    }
    return std::nullopt;
  }

  PathSet files_;
  std::set<std::string> texts_;
};

// Canonical. A file that is both given and compared with is no secret from the program.
PathSet secret_data(std::span<const Case> cases) {
  PathSet secret;
  PathSet open;
  const auto add = [](const std::vector<fs::path>& files, PathSet& to) {
    for (const fs::path& file : files) {
      to.insert(fs::canonical(file));
    }
  };
  for (const Case& test : cases) {
    add(given_sources(test), test.hidden ? secret : open);
    add(answer_sources(test), secret);
  }
  std::erase_if(secret, [&](const fs::path& file) { return open.contains(file); });
  return secret;
}

// Canonical. Those that the case gets with a folder, or else those that it names.
PathSet given_to(const Case& test, bool swept) {
  PathSet paths;
  for (const Step& step : test.steps) {
    for (const auto& [path, file] : step.files) {
      if (!file.source.empty() && file.is_swept == swept) {
        paths.insert(fs::canonical(file.source));
      }
    }
  }
  return paths;
}

// A folder of data is easily given without a thought for the answers that lie in it.
void refuse_swept_secrets(std::span<const Case> cases) {
  PathSet secret;
  PathSet named_openly;
  for (const Case& test : cases) {
    (test.hidden ? secret : named_openly).merge(given_to(test, false));
    for (const fs::path& answer : answer_sources(test)) {
      secret.insert(fs::canonical(answer));
    }
  }
  for (const Case& test : cases) {
    for (const fs::path& file : test.hidden ? PathSet{} : given_to(test, true)) {
      if (secret.contains(file) && !named_openly.contains(file)) {
        throw Error(
            fmt::format("{} belongs to a hidden case or is a `same_as` file, and {} gets the "
                        "folder that it is in; move it out, or name it in that case's `files` if "
                        "it is no secret",
                        file.string(), test.file.string()));
      }
    }
  }
}

} // namespace

void refuse_leaks(std::span<const Case> cases) {
  PathSet overlays;
  PathSet given_openly;
  for (const Case& test : cases) {
    overlays.merge(whole_paths(test.suite->submission.overlay));
    given_openly.merge(test.hidden ? PathSet{} : whole_paths(given_sources(test)));
  }
  if (overlays.empty() && given_openly.empty()) {
    return;
  }
  refuse_swept_secrets(cases);
  const HiddenCases hidden(cases);
  const PathSet secret = secret_data(cases);
  for (const fs::path& file : files_in(overlays, DotFiles::included)) {
    if (const std::optional<std::string> found = hidden.find_in(file)) {
      throw Error(fmt::format("{} is a hidden case or a copy of one, and every submission can read "
                              "the `overlay` that it is in; move it out",
                              *found));
    }
    if (secret.contains(fs::canonical(file))) {
      throw Error(
          fmt::format("{} belongs to a hidden case or is a `same_as` file, and every submission "
                      "can read the `overlay` that it is in; move it out",
                      file.string()));
    }
  }
  for (const fs::path& file : given_openly) {
    if (const std::optional<std::string> found = hidden.find_in(fs::canonical(file))) {
      throw Error(fmt::format("{} is a hidden case or a copy of one, and a case that is not hidden "
                              "has it among its `files`; move it out",
                              *found));
    }
  }
}

} // namespace rehearse
