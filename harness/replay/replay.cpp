#include "replay/replay.hpp"

#include "replay/player.hpp"

#include <filesystem>

namespace rehearse {
namespace {

// Types a case's inputs, and tells the session what the case makes of the output so far.
class CaseDriver {
public:
  CaseDriver(const Case& test, Strictness strictness) : test_(test), script_(test, strictness) {}

  void drive(Session& session) {
    for (; session.advance(listener()); ++turn_) {
      fell_silent_ = fell_silent_ || (session.output().empty() && script_.expects_output(turn_));
      gone_wrong_ = gone_wrong_ || last_outlook_ == Outlook::incomplete;
      last_outlook_.reset();
      const std::optional<Typed> typed = script_.answer(turn_, session.output());
      if (!typed) {
        return;
      }
      session.type(*typed);
    }
  }

  void note_guesses(Recording& recording) const {
    for (std::size_t turn = 0; turn < recording.turns.size(); ++turn) {
      if (recording.turns[turn].guessed()) {
        recording.turns[turn].guessed_against = script_.expectation(turn);
      }
    }
  }

private:
  Session::Listener listener() {
    return {.outlook = [this](std::string_view output) { return outlook(output); },
            .expects_output = !fell_silent_ && script_.expects_output(turn_)};
  }

  Outlook outlook(std::string_view output) {
    if (!last_outlook_ || output.size() != size_at_last_outlook_) {
      last_outlook_ = work_out_outlook(output);
      size_at_last_outlook_ = output.size();
    }
    return *last_outlook_;
  }

  Outlook work_out_outlook(std::string_view output) {
    // After one wrong turn the rest are likely wrong too, and not worth waiting for.
    if (gone_wrong_ || test_.against_reference) {
      return Outlook::unknown;
    }
    if (!script_.expects_wait(turn_)) {
      return Outlook::ending;
    }
    try {
      if (!script_.matches(turn_, output)) {
        return Outlook::incomplete;
      }
      // A turn that would also match with more in it cannot tell us that it is over.
      const bool open_ended = script_.matches(turn_, std::string(output) + "\n\x01\n");
      return open_ended ? Outlook::unknown : Outlook::complete;
    } catch (const Error&) {
      return Outlook::unknown;
    }
  }

  const Case& test_;
  Script script_;
  std::size_t turn_ = 0;
  bool gone_wrong_ = false;
  // It has printed nothing in a turn where it should have.
  bool fell_silent_ = false;
  std::optional<Outlook> last_outlook_;
  std::size_t size_at_last_outlook_ = 0;
};

Recording faulty_run(const Conditions& conditions, const std::string& reason) {
  return {.conditions = conditions,
          .turns = {{}},
          .ending = {.kind = Ending::Kind::fault, .reason = reason}};
}

Recording replay_with_player(const Case& test, const Program& program) {
  std::optional<PlayerVerdict> verdict;
  Recording recording = record_run(conditions_of(test), program, [&](Session& session) {
    verdict = let_player_play(*test.player, session);
  });
  recording.player_verdict = std::move(verdict);
  return recording;
}

} // namespace

Recording record_run(const Conditions& conditions, const Program& program,
                     const Program::Drive& drive) {
  try {
    Recording recording = program.run(conditions, drive);
    recording.conditions = conditions;
    return recording;
  } catch (const Error& error) {
    return faulty_run(conditions, error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    return faulty_run(conditions, error.what());
  }
}

Recording replay(const Case& test, const Program& program, Strictness strictness) {
  if (test.player) {
    return replay_with_player(test, program);
  }
  CaseDriver driver(test, strictness);
  Recording recording =
      record_run(conditions_of(test), program, [&](Session& session) { driver.drive(session); });
  driver.note_guesses(recording);
  return recording;
}

Recording replay(const Conditions& conditions, std::span<const Typed> inputs,
                 const Program& program) {
  return record_run(conditions, program, [inputs](Session& session) {
    for (auto next = inputs.begin(); session.advance() && next != inputs.end(); ++next) {
      session.type(*next);
    }
  });
}

std::vector<Typed> inputs_of(const Recording& recording) {
  std::vector<Typed> inputs;
  for (const RecordedTurn& turn : recording.turns) {
    if (turn.typed) {
      inputs.push_back(*turn.typed);
    }
  }
  return inputs;
}

} // namespace rehearse
