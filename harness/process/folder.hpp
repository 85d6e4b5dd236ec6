#pragma once

#include "process/sandbox/bundle.hpp"
#include "recording/recording.hpp"

#include <memory>

namespace rehearse {

// The files of a sandbox between two runs. It reads only bundles, so no link is ever followed and
// no pipe opened. Its functions throw Error.
class Folder {
public:
  // `directory` is the one among the files in which runs start.
  Folder(std::shared_ptr<const MemoryFile> files, const fs::path& directory);

  const std::shared_ptr<const MemoryFile>& bundle() const { return files_; }

  // Takes away `cleared`, and what rehearse had put in. Then lays `given` in the directory, and
  // `own` in rehearse's own folder, each in place of whatever is in its way.
  void prepare(const Words& cleared, const GivenFiles& given, const Files& own);

  // What goes with `given` in a submission's folder. A student's own copy of a data file, and the
  // copies that repairs have made of it, give way to the case's. A driver gets the sources it
  // names.
  GivenFiles in_place_of_copies(const GivenFiles& given) const;
  GivenFiles sources_for(const GivenFiles& given, const std::string& shell) const;

  // The permissions of a file, by its path from the directory.
  std::optional<fs::perms> find(const std::string& path) const;

  // What a run has left at the paths that its conditions ask for.
  std::vector<LeftFile> collect(const MemoryFile& after, const Conditions& conditions) const;
  // The files in rehearse's own folder whose names start so.
  static Words own_files(const MemoryFile& after, std::string_view start);

  void keep(std::shared_ptr<const MemoryFile> after) { files_ = std::move(after); }

private:
  Words changed_in(const std::vector<BundledFile>& after) const;

  std::shared_ptr<const MemoryFile> files_;
  // Empty, or with its slash.
  std::string prefix_;
  // As it was before the first run.
  std::shared_ptr<const MemoryFile> first_files_ = files_;
};

} // namespace rehearse
