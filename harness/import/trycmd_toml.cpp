// trycmd's NAME.toml, which is one run.

#include "import/example.hpp"
#include "import/trycmd.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "yaml/yaml_file.hpp"

#include <fmt/format.h>

#define TOML_HEADER_ONLY 0
#include <toml++/toml.h>

namespace rehearse {
namespace {

class TomlReader {
public:
  TomlReader(const fs::path& file, Harvest& harvest)
      : file_(file), harvest_(harvest), table_(parsed(file)),
        is_binary_(table_["binary"].value_or(false)) {}

  TrycmdTest read(const Step& blank) {
    name_unknown_keys();
    TrycmdTest test{.timeout = timeout()};
    TrycmdRun run{1, table_["bin"]["name"].value_or(
                         std::string(stem_of(table_["bin"]["path"].value_or(std::string()))))};
    const std::optional<std::string> below = settle_folders(test);
    run.step = piped_step(blank, stream("stdin").value_or(""), check_for("stdout", below));
    run.step.args = table_["args"].is_string() ? shell_words(table_["args"].value_or(std::string()))
                                               : texts_in(table_["args"]);
    if (table_["stderr-to-stdout"].value_or(false)) {
      run.step.stderr_mode = StderrMode::merge;
    } else {
      run.step.expected_stderr = check_for("stderr", below);
    }
    const std::string status = table_["status"].is_table()
                                   ? std::to_string(table_["status"]["code"].value_or(-1))
                                   : table_["status"].value_or(std::string("success"));
    if (!trycmd_status(status) && status != "skipped") {
      refuse("status",
             "a status is success, failed, interrupted, skipped, or a code from 0 to 255");
    }
    run.step.exit = trycmd_status(status).value_or(ExpectedExit{});
    run.program = status == "skipped" ? "" : run.program;
    set_surroundings(run.step, below);
    test.runs.push_back(std::move(run));
    return test;
  }

private:
  static toml::table parsed(const fs::path& file) {
    try {
      return toml::parse(read_text(file));
    } catch (const toml::parse_error& error) {
      throw Error(
          fmt::format("{}:{}: {}", file.string(), error.source().begin.line, error.description()));
    }
  }

  static Words texts_in(toml::node_view<toml::node> list) {
    return list.is_array()
               ? mapped(*list.as_array(),
                        [](const toml::node& item) { return item.value_or(std::string()); })
               : Words{};
  }

  [[noreturn]] void refuse(std::string_view key, std::string_view why) {
    throw Error(
        fmt::format("{}:{}: {}", file_.string(), table_[key].node()->source().begin.line, why));
  }

  void name_unknown_keys() {
    for (const auto& [key, value] : table_) {
      if (!is_among(key.str(), {"bin", "args", "env", "stdin", "stdout", "stderr",
                                "stderr-to-stdout", "binary", "timeout", "fs", "status"})) {
        harvest_.lose(file_, value.source().begin.line,
                      fmt::format("the key {} is unknown, and is left out", key.str()));
      }
    }
  }

  std::optional<std::chrono::milliseconds> timeout() {
    const std::optional<std::chrono::milliseconds> time =
        parse_duration(table_["timeout"].value_or(std::string()));
    if (table_.contains("timeout") && !time) {
      harvest_.lose(
          file_, table_["timeout"].node()->source().begin.line,
          "only a timeout in ms, s or m is carried over; the case has the usual `limits`");
    }
    return time;
  }

  std::optional<std::string> stream(const std::string& name) {
    const fs::path beside = fs::path(file_).replace_extension(name);
    if (table_.contains(name) || !is_file(beside)) {
      return table_[name].value<std::string>();
    }
    if (is_binary_) {
      return read_file(beside, max_transcript_size);
    }
    return name == "stdin" ? read_text(beside) : read_trycmd_text(beside);
  }

  std::optional<TextCheck> check_for(const std::string& name,
                                     const std::optional<std::string>& below) {
    const std::optional<std::string> text = stream(name);
    TextCheck check{.compare = {"trycmd"}, .with = {text.value_or("")}};
    append(check.compare, is_binary_ ? Words{"binary"} : Words{});
    append(check.compare, below ? Words{"cwd", *below} : Words{});
    return text ? std::optional(check) : std::nullopt;
  }

  // Gives the folder below the base in which the program starts, if there is one.
  std::optional<std::string> settle_folders(TrycmdTest& test) {
    const auto folder = [&](const char* key) {
      const std::optional<std::string> path = table_["fs"][key].value<std::string>();
      return path ? whole_path(file_.parent_path() / *path) : fs::path();
    };
    const fs::path usual = whole_path(fs::path(file_).replace_extension(".in"));
    const fs::path start = folder("cwd");
    test.base =
        !folder("base").empty() ? folder("base") : (fs::is_directory(usual) ? usual : start);
    if (!test.base.empty() &&
        (!fs::is_directory(test.base) || (!start.empty() && !lies_in(start, test.base)))) {
      refuse("fs", "fs.base has to be a folder, and fs.cwd has to lie in it");
    }
    return start.empty() || start == test.base
               ? std::nullopt
               : std::optional(start.lexically_relative(test.base).string());
  }

  // What no key of ours can say is left to a shell line.
  void set_surroundings(Step& step, const std::optional<std::string>& below) {
    Words options;
    for (const std::string& name : texts_in(table_["env"]["remove"])) {
      append(options, {"-u", shell_word(name)});
    }
    const bool inherits = table_["env"]["inherit"].value_or(true);
    append(options, inherits ? Words{} : Words{"-i", R"(PATH="$PATH")"});
    if (const toml::table* const added = table_["env"]["add"].as_table()) {
      for (const auto& [name, value] : *added) {
        const std::string& text = step.env[std::string(name.str())] = value.value_or(std::string());
        append(options, inherits
                            ? Words{}
                            : Words{portable_shell_word(fmt::format("{}={}", name.str(), text))});
      }
    }
    if (below || !options.empty()) {
      step.shell = fmt::format(
          R"({}exec env {} "$PROGRAM" "$@")",
          below ? fmt::format("mkdir -p {0} && cd {0} && ", portable_shell_word("./" + *below))
                : "",
          join(options, " "));
    }
  }

  const fs::path& file_;
  Harvest& harvest_;
  toml::table table_;
  bool is_binary_;
};

} // namespace

TrycmdTest read_trycmd_toml(const fs::path& file, const Step& blank, Harvest& harvest) {
  return TomlReader(file, harvest).read(blank);
}

} // namespace rehearse
