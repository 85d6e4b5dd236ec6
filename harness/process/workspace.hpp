#pragma once

#include "process/folder.hpp"
#include "process/program.hpp"
#include "process/session.hpp"

namespace rehearse {

// The folder in which a case's steps run. A submission's is in its sandbox. A command runs where it
// stands, or else in a sandbox that keeps nothing in, which serves as its fresh folder. The program
// must outlive it.
class Workspace {
public:
  using Drive = std::function<void(Session&)>;

  explicit Workspace(const Program& program, Care care = Care::quick)
      : program_(program), care_(care) {}

  // Starts a run, hands it to `drive`, and finishes it. Throws Error for a fault of ours. What a
  // run writes in a sandbox stays only with `keep_files`, and only if it meets no limit.
  Recording run(const Conditions& conditions, const Drive& drive, bool keep_files = false);

  // After a run in a sandbox, the bundle that the next starts from.
  const std::shared_ptr<const MemoryFile>& files() const { return folder_.value().bundle(); }

private:
  void open();
  bool is_submission() const { return program_.sandbox != nullptr; }
  const Sandbox& sandbox() const { return is_submission() ? *program_.sandbox : *own_sandbox_; }
  fs::path directory() const;
  fs::path own_path(std::string_view name) const { return place_.folder / own_folder / name; }

  Launch launch_from_anywhere(const Conditions& conditions) const;
  std::string starting_script(const Conditions& conditions) const;
  Launch prepare(const Conditions& conditions);
  GivenFiles files_to_lay(const Conditions& conditions) const;
  void sanitize(Launch& launch, const Conditions& conditions, Files& own) const;
  void look_back(const Conditions& conditions, const MemoryFile& after, Recording& recording) const;

  const Program& program_;
  Care care_;
  std::unique_ptr<Sandbox> own_sandbox_;
  // Both are set by the first run that has a sandbox.
  std::optional<Folder> folder_;
  Sandbox::Place place_;
};

} // namespace rehearse
