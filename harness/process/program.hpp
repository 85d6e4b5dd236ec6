#pragma once

#include "process/sandbox/sandbox.hpp"
#include "process/session.hpp"

#include <functional>
#include <memory>

namespace rehearse {

// How to start something: a command, a bundled game or a built submission.
struct Program {
  Words command;
  // Where it runs. Empty for our own directory.
  fs::path directory;
  // If set, it runs in there among a copy of the bundle `files`, and `directory` is one of those.
  const Sandbox* sandbox = nullptr;
  std::shared_ptr<const MemoryFile> files;
};

// As typed after `--`: it runs in our directory.
Program program_of(Words words);
// As a transcript names it: it runs in that file's folder, and is looked for there first.
Program program_of(const Command& command);

// The paths from the root that a command's arguments, and variables such as CLASSPATH, name.
Words absolute_paths_in(const Words& command, const Environment& env);

// The folder in which a case's steps run, in a sandbox or not. The program must outlive it.
class Workspace {
public:
  using Drive = std::function<void(Session&)>;

  explicit Workspace(const Program& program, Care care = Care::quick)
      : program_(program), care_(care), files_(program.files) {}

  // The program's command with the arguments after it, and the variables on top of the usual ones.
  Launch launch(const Conditions& conditions) const;
  // Starts a run, hands it to `drive`, and finishes it. Throws Error for a fault of ours. What a
  // run writes in a sandbox stays only with `keep_files`, and only if it ends with status 0.
  Recording run(const Conditions& conditions, const Drive& drive, bool keep_files = false);

  // In a sandbox, the bundle that the next run starts from.
  const std::shared_ptr<const MemoryFile>& files() const { return files_; }

private:
  const Program& program_;
  Care care_;
  std::shared_ptr<const MemoryFile> files_;
};

} // namespace rehearse
