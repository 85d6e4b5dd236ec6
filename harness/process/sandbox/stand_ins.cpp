#include "process/sandbox/stand_ins.hpp"

#include "support/error.hpp"
#include "support/path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include <sys/stat.h>
#include <unistd.h>

namespace rehearse {
namespace {

constexpr const char* does_nothing = "/bin/true";

// Windows minds no letter case, so each is here as "cls", "Cls" and "CLS".
Words stand_in_names() {
  const auto capital = [](char letter) {
    return static_cast<char>(std::toupper(letter));
  };
  // Java has no system(), and goes through `cmd /c cls`. The @ is from the idiom `@cls||clear`.
  Words names{"cmd.exe", "@cls", "clear"};
  for (std::string name : {"cls", "pause", "color", "title", "mode", "chcp", "cmd"}) {
    names.push_back(name);
    name.front() = capital(name.front());
    names.push_back(name);
    std::ranges::transform(name, name.begin(), capital);
    names.push_back(name);
  }
  return names;
}

} // namespace

Words stand_in_arguments() {
  Words words;
  for (const std::string& name : stand_in_names()) {
    append(words, {"--symlink", does_nothing, fmt::format("{}/{}", stand_ins_inside, name)});
  }
  return words;
}

std::unique_ptr<TemporaryDirectory> make_stand_ins() {
  auto folder = std::make_unique<TemporaryDirectory>();
  // The runs may be another user's.
  bool is_made = chmod(folder->path().c_str(), 0755) == 0;
  for (const std::string& name : stand_in_names()) {
    is_made = is_made && symlink(does_nothing, (folder->path() / name).c_str()) == 0;
  }
  if (!is_made) {
    throw_errno("cannot write in " + folder->path().string());
  }
  return folder;
}

} // namespace rehearse
