#pragma once

#include "process/launch.hpp"
#include "process/session.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace rehearse {

// Something that can be run any number of times, from several threads at once.
class Program {
public:
  using Drive = std::function<void(Session&)>;

  virtual ~Program() = default;

  // Starts a fresh run, hands it to `drive`, and finishes it. Throws Error for a fault of ours.
  virtual Recording run(const Conditions& conditions, const Drive& drive) const = 0;
};

// A command, run in place with our own rights.
class CommandProgram : public Program {
public:
  // As typed after `--`: it runs in our directory.
  explicit CommandProgram(std::vector<std::string> words);
  // As a transcript names it: it runs in that file's folder, and is looked for there first.
  explicit CommandProgram(const Command& command);

  Launch launch(const Conditions& conditions) const;
  Recording run(const Conditions& conditions, const Drive& drive) const override;

private:
  std::vector<std::string> words_;
  std::filesystem::path directory_;
};

// `command`, followed by the case's arguments, in `environment` with the case's own on top.
Launch launch_for(std::vector<std::string> command, const Conditions& conditions,
                  Environment environment);

} // namespace rehearse
