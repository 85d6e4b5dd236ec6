#include "authoring/record.hpp"

#include "authoring/case_command.hpp"
#include "authoring/new_case.hpp"
#include "authoring/varying.hpp"
#include "console/keyboard.hpp"
#include "console/messages.hpp"
#include "judge/ending.hpp"
#include "judge/explanation.hpp"
#include "judge/judge.hpp"
#include "process/interrupt.hpp"
#include "replay/replay.hpp"
#include "support/path.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"
#include "transcript/write.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

using Kind = Ending::Kind;

// A case can expect a crash, but not a limit.
void settle_ending(Recording& recording) {
  const std::optional<Verdict> abnormal = judge_abnormal_end(recording);
  if (!abnormal) {
    return;
  }
  if (abnormal->outcome == Outcome::crashed) {
    tell(
        fmt::format("warning: {}\nThe case expects that crash. Delete it, or its last turn, unless "
                    "the crash is meant.",
                    abnormal->reason));
    return;
  }
  if (recording.turns.size() == 1 || abnormal->outcome == Outcome::harness_error) {
    throw Error("nothing was recorded: " + abnormal->reason);
  }
  tell(fmt::format("warning: {}\nThe case stops before the input that led to this.",
                   abnormal->reason));
  drop_last_turn(recording);
}

bool ends_alike(const Recording& one, const Recording& other) {
  return one.turns.size() == other.turns.size() && one.ending == other.ending;
}

class Keeper {
public:
  Keeper(const RecordOptions& options, const Command& command, const Recording& recording)
      : options_(options), command_(command), recording_(recording),
        inherited_(inherited_by(options.file)),
        test_(case_of(recording, blank_case(options.file, inherited_))) {
    set_command(test_, command);
  }

  void save() {
    const std::string text = write_case(test_, inherited_);
    try {
      save_case(options_.file, text);
    } catch (const std::exception&) {
      tell("The case could not be saved, so here it is:\n" + text);
      throw;
    }
  }

  void check() {
    Recording again = replay_saved();
    if (!passes(again) && runs_elsewhere()) {
      again = try_own_directory(std::move(again));
    }
    const Verdict verdict = judge(test_, again, Strictness::exact);
    if (verdict.passed()) {
      tell("It replays exactly.");
    } else if (!ends_alike(again, recording_)) {
      tell("warning: a second run went differently, so the case may fail.\n" +
           indent(explain(verdict), "  "));
    } else {
      offer_patterns(again);
    }
    if (!verdict.passed() && test_.secret) {
      tell("This suite has a `secret`: with `against: reference`, a case needs only its inputs.");
    }
  }

private:
  Recording replay_saved() const {
    const Case saved = load_case(options_.file);
    return replay(saved, program_of(saved.suite->program.value_or(command_)), Strictness::exact);
  }

  bool passes(const Recording& recording) const {
    return judge(test_, recording, Strictness::exact).passed();
  }

  bool runs_elsewhere() const {
    return test_.suite->program &&
           !fs::equivalent(test_.suite->program->directory, command_.directory);
  }

  // A case's program runs in the case's folder, where it may not find its files.
  Recording try_own_directory(Recording moved) {
    Conditions conditions = conditions_of(test_);
    conditions.args.clear();
    Recording in_place = replay(conditions, inputs_of(recording_), program_of(command_));
    const bool ends_better = ends_alike(in_place, recording_) && !ends_alike(moved, recording_);
    if (!passes(in_place) && !ends_better) {
      return moved;
    }
    Case pinned = test_;
    set_command_in_place(pinned, command_);
    std::swap(test_, pinned);
    save();
    // A random program may have passed by luck.
    Recording again = replay_saved();
    if (!passes(again) && !ends_better) {
      std::swap(test_, pinned);
      save();
      return moved;
    }
    return again;
  }

  void offer_patterns(const Recording& again) {
    constexpr std::size_t most_shown = 10;
    std::size_t count = 0;
    std::string shown;
    for (std::size_t turn = 0; turn < test_.step().turns.size(); ++turn) {
      Generalised both = generalise(recording_.turns[turn].output, again.turns[turn].output);
      for (const Generalised::Change& change : both.changes) {
        if (++count <= most_shown) {
          shown += fmt::format("  turn {}\n    recorded: {}\n    replayed: {}\n    pattern:  {}\n",
                               turn + 1, head(change.first, 200), head(change.second, 200),
                               head(to_source(change.pattern), 200));
        }
      }
      test_.step().turns[turn].expected = std::move(both.text);
    }
    tell(fmt::format("warning: the output differs between runs in {}.\n{}{}",
                     count_of(count, "place"), shown, count > most_shown ? "  ..." : ""));
    if (options_.patterns || confirm("Put these patterns in the case?")) {
      save();
      tell("The case now has the patterns. Two runs show only some of what can vary.");
    } else {
      tell("The case expects what was recorded. Put the patterns in, or record with --patterns.");
    }
  }

  const RecordOptions& options_;
  const Command& command_;
  const Recording& recording_;
  Case inherited_;
  Case test_;
};

} // namespace

Case case_of(const Recording& recording, Case blank) {
  blank.step().turns = turns_expecting(recording.turns);
  for (const auto& [name, value] : recording.conditions.env) {
    blank.step().env[name] = value;
  }
  blank.step().stderr_mode = recording.conditions.stderr_mode;
  blank.step().exit = {ExpectedExit::Kind::status, recording.ending.number, true};
  if (recording.ending.kind != Kind::exited) {
    blank.step().exit.kind = recording.ending.kind == Kind::signalled ? ExpectedExit::Kind::signal
                                                                      : ExpectedExit::Kind::waiting;
  }
  std::uint64_t printed = 0;
  for (const RecordedTurn& turn : recording.turns) {
    printed += turn.output.size();
  }
  if (printed > blank.limits.output) {
    blank.limits.output = (printed / megabyte + 1) * 2 * megabyte;
  }
  return blank;
}

void keep_recording(const RecordOptions& options, const Command& command, Recording recording) {
  forget_ctrl_c();
  settle_ending(recording);
  Keeper keeper(options, command, recording);
  const std::string advice = advice_on_slips(options.file);
  keeper.save();
  tell(fmt::format("Saved {} in {}.", count_of(recording.turns.size(), "turn"),
                   options.file.string()));
  throw_if_interrupted();
  keeper.check();
  if (!advice.empty()) {
    tell(advice);
  }
}

void record(const RecordOptions& options, const Words& command, const ConsoleOptions& console) {
  const Case inherited = inherited_by(options.file);
  if (command.empty() && !inherited.suite->program) {
    throw Error("there is no program to record; name one after --, as in: -- java Game");
  }
  if (!std::ranges::all_of(command, is_valid_utf8)) {
    throw Error("a case cannot hold a command that is not UTF-8; rename the file or the argument");
  }
  claim_file(options.file, options.force);
  const Command played = command.empty() && inherited.suite->program
                             ? as_typed(*inherited.suite->program, inherited.step().args)
                             : Command{command, fs::current_path()};
  keep_recording(options, played, play_command(played, conditions_of(inherited), console));
}

} // namespace rehearse
