// Moodle VPL's vpl_evaluate.cases.

#include "import/harvest.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

struct Setting {
  std::string text;
  std::size_t line = 0;
};

struct VplCase {
  std::size_t line = 0;
  std::string input;
  Words outputs;
  // The keys of one line, as key_of gives them.
  std::map<std::string, Setting> settings;
};

// "gradereduction" for "Grade Reduction = 5". Empty for a line with no equals sign.
std::string key_of(std::string_view line) {
  static const RE2 letters("([a-z]+)", RE2::Latin1);
  return contains(line, "=")
             ? join(matches_in(ascii_lower(line.substr(0, line.find('='))), letters), "")
             : "";
}

bool is_one_line_key(const std::string& key) {
  return is_among(key, {"case", "gradereduction", "failmessage", "programarguments",
                        "expectedexitcode", "programtorun", "variation"});
}

class VplReader {
public:
  VplReader(const fs::path& file, Harvest& harvest)
      : file_(file), harvest_(harvest), text_(read_text(file)), lines_(split_lines(text_)) {}

  std::vector<VplCase> read() {
    while (next_ < lines_.size()) {
      const std::string_view line = lines_[next_++];
      const std::string key = key_of(line);
      const std::string_view value = line.substr(line.find('=') + 1);
      if (key == "case" ||
          (cases_.empty() && (key == "input" || key == "output" || is_one_line_key(key)))) {
        cases_.push_back({next_});
      }
      if (key == "input") {
        cases_.back().input = take_value(key, value);
      } else if (key == "output") {
        cases_.back().outputs.push_back(take_value(key, value));
      } else if (key == "inputend" || key == "outputend") {
        marks_[key] = trim(value);
      } else if (is_one_line_key(key)) {
        cases_.back().settings[key] = {std::string(trim(value)), next_};
      } else if (!key.empty()) {
        harvest_.lose(file_, next_, "this key is unknown, and is left out");
      }
    }
    return std::move(cases_);
  }

private:
  std::string take_value(const std::string& key, std::string_view line) {
    const std::string& mark = marks_[key + "end"];
    std::string value;
    while (mark.empty() || !contains(line, mark)) {
      value.append(line).append("\n");
      if (next_ == lines_.size() || (mark.empty() && ends_value(key))) {
        return key == "output" ? value.substr(0, value.size() - 1) : value;
      }
      line = lines_[next_++];
    }
    return value.append(line.substr(0, line.find(mark)));
  }

  bool ends_value(const std::string& own_key) {
    const std::string key = key_of(lines_[next_]);
    if (is_among(key, {"output", "gradereduction", "case"}) ||
        (key == "input" && own_key == "output")) {
      return true;
    }
    if (is_one_line_key(key)) {
      harvest_.lose(file_, next_ + 1,
                    fmt::format("VPL takes this line for more of the {}, and so does the case; a "
                                "key has to come before it",
                                own_key));
    }
    return false;
  }

  const fs::path& file_;
  Harvest& harvest_;
  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  std::map<std::string, std::string> marks_;
  std::vector<VplCase> cases_;
};

// Quotes group, and nothing escapes.
Words vpl_arguments(std::string_view text) {
  static const RE2 word(R"re(("[^"]*"|'[^']*'|[^ ]+))re", RE2::Latin1);
  return mapped(matches_in(text, word), [](const std::string& each) {
    const bool is_quoted = each.size() >= 2 && each.front() == each.back() &&
                           (each.front() == '"' || each.front() == '\'');
    return is_quoted ? each.substr(1, each.size() - 2) : each;
  });
}

Step step_of(VplCase& one, Step step, const fs::path& file, Harvest& harvest) {
  TextCheck check{.compare = {"vpl"}, .with = one.outputs};
  const Setting& code = one.settings["expectedexitcode"];
  const std::optional<std::int64_t> status = parse_integer(code.text);
  if (!code.text.empty() && (!status || std::abs(*status) > 255)) {
    throw Error(
        fmt::format("{}:{}: an exit code is a whole number up to 255", file.string(), code.line));
  }
  const bool demands_status = status && (*status < 0 || one.outputs.empty());
  if (status && !demands_status) {
    append(check.compare, {"or-exit", std::to_string(*status)});
  }
  step = piped_step(step, one.input, one.outputs.empty() ? std::nullopt : std::optional(check));
  step.stderr_mode = StderrMode::merge;
  step.exit = {demands_status ? ExpectedExit::Kind::status : ExpectedExit::Kind::any,
               demands_status ? static_cast<int>(std::abs(*status)) : 0, true};
  step.args = vpl_arguments(one.settings["programarguments"].text);
  if (const Setting& other = one.settings["programtorun"]; !other.text.empty()) {
    const bool is_own = ascii_lower(file_name_of(other.text)) == "vpl_test";
    step.shell = is_own ? "" : fmt::format("exec {} \"$@\"", shell_word(other.text));
    harvest.lose(
        file, other.line,
        fmt::format(
            "{} is looked for among the submission's files; VPL's own scripts are not there",
            other.text));
  }
  return step;
}

// The file lacks the activity's range, so where it matters it is taken to be VPL's default.
void share_out_points(std::vector<VplCase>& cases, const fs::path& file, Harvest& harvest) {
  constexpr double range = 10;
  double total = 0;
  std::size_t first_line = 0;
  std::vector<double> points;
  for (VplCase& one : cases) {
    const auto& [text, line] = one.settings["gradereduction"];
    const std::optional<double> amount = parse_number(trim(text.substr(0, text.find('%'))));
    if (!text.empty() && (!amount || *amount < 0)) {
      throw Error(fmt::format("{}:{}: a grade reduction is a number of points, or a percentage",
                              file.string(), line));
    }
    first_line = first_line == 0 && amount ? line : first_line;
    total += points.emplace_back(amount ? *amount * (text.ends_with('%') ? range / 100 : 1)
                                        : range / static_cast<double>(cases.size()));
  }
  if (first_line == 0) {
    return;
  }
  for (std::size_t index = 0; index < cases.size(); ++index) {
    harvest.cases[index].test.points = points[index];
  }
  harvest.lose(file, first_line,
               fmt::format("the file does not give the grade's range, so it is taken as 0 to 10. "
                           "Each case is worth its reduction, {} in all{}",
                           format_number(total),
                           std::abs(total - range) < 1e-6
                               ? ""
                               : "; VPL would take them off 10, so marks differ"));
}

} // namespace

Harvest read_vpl(const ForeignTests& source) {
  const auto files = files_of(source, {".cases"});
  if (files.size() > 1) {
    throw Error(fmt::format("{} and {} are two activities; import one at a time",
                            files[0].first.string(), files[1].first.string()));
  }
  const fs::path& file = files.front().first;
  Harvest harvest{
      .advice = {"VPL's limit on time is not in its file; each case here has the usual `limits`."}};
  std::vector<VplCase> cases = VplReader(file, harvest).read();
  std::erase_if(cases, [&](VplCase& one) {
    if (const Setting& variation = one.settings["variation"]; !variation.text.empty()) {
      harvest.lose(file, variation.line,
                   "rehearse gives all students the same cases, so this one, which is for one "
                   "variation, is left out");
      return true;
    }
    const bool checks_nothing =
        one.outputs.empty() && one.settings["expectedexitcode"].text.empty();
    if (checks_nothing) {
      harvest.lose(file, one.line, "this case has no output and no exit code, so it is left out");
    }
    return checks_nothing;
  });
  for (VplCase& one : cases) {
    Case test = source.blank;
    test.name = one.settings["case"].text;
    test.step() = step_of(one, test.step(), file, harvest);
    test.hint = one.settings["failmessage"].text;
    // VPL shows the message in place of the input and the outputs.
    test.hidden = test.hidden || !test.hint.empty();
    test.limits.output = 256 * kilobyte;
    harvest.cases.push_back(
        {numbered_name(harvest.cases.size(), cases.size(), test.name), std::move(test)});
  }
  share_out_points(cases, file, harvest);
  return harvest;
}

} // namespace rehearse
