#include "process/embedded.hpp"

asm(".pushsection .rodata\n"
    "rehearse_init_start: .incbin \"" REHEARSE_INIT_FILE "\"\n"
    "rehearse_script_start: .incbin \"" REHEARSE_SCRIPT_FILE "\"\n"
    "rehearse_script_end:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char rehearse_init_start[];
extern "C" [[gnu::visibility("hidden")]] const char rehearse_script_start[];
extern "C" [[gnu::visibility("hidden")]] const char rehearse_script_end[];

namespace rehearse {

const MemoryFile& init_program() {
  static const MemoryFile file(std::string_view(rehearse_init_start, rehearse_script_start));
  return file;
}

const MemoryFile& script_library() {
  static const MemoryFile file(std::string_view(rehearse_script_start, rehearse_script_end));
  return file;
}

} // namespace rehearse
