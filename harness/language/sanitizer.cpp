#include "language/sanitizer.hpp"

#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <array>

namespace rehearse {
namespace {

// What the debugging information calls the folder of the sources, wherever that was.
constexpr std::string_view source_folder = "/rehearse-sources";

// By a part of the report's heading. The first that fits counts.
constexpr std::array<std::pair<std::string_view, std::string_view>, 17> misdeeds{
    {{"detected memory leaks", "never freed the memory that it allocated"},
     {"heap-use-after-free", "used memory after freeing it"},
     {"double-free", "freed the same memory twice"},
     {"attempting free", "freed memory that was never allocated"},
     {"alloc-dealloc-mismatch", "freed memory in a way that does not fit how it was allocated"},
     {"new-delete-type-mismatch",
      "deleted an object through a type that has no virtual destructor"},
     {"heap-buffer-overflow", "went outside the memory that it had allocated"},
     {"buffer-overflow", "went outside an array"},
     {"buffer-underflow", "went outside an array"},
     {"stack-use-after", "used a local variable that no longer exists"},
     {"stack-overflow", "ran out of stack, as by endless recursion or a huge local array"},
     {"param-overlap", "copied between two places that overlap"},
     {"SEGV on unknown address 0x000000000", "followed a null pointer"},
     {"SEGV", "followed a pointer that leads nowhere"},
     {"ABRT", ""},
     {"FPE", ""},
     {"ILL", ""}}};

std::string misdeed_in(std::string_view heading) {
  const auto* const found = std::ranges::find_if(
      misdeeds, [&](const auto& each) { return contains(heading, each.first); });
  return std::string(found != misdeeds.end() ? found->second : "used memory that is not its own");
}

// The first frame that is in one of the sources. A compiler may give its path as it was typed. A
// leak that only hangs on another is listed as indirect, and may come first.
void find_place(std::string_view report, const IsSource& is_source, MemoryFault& fault) {
  static const RE2 frame(
      fmt::format(R"(#\d+ \S+ in (?:.* ({}/.+?)|.* (\S+?)):(\d+))", source_folder), RE2::Latin1);
  const std::size_t direct = report.find("Direct leak");
  for (const std::string_view line : split_lines(report.substr(direct == nowhere ? 0 : direct))) {
    std::string whole;
    std::string typed;
    if (RE2::PartialMatch(std::string(line), frame, &whole, &typed, &fault.line) &&
        (!whole.empty() || is_source(typed))) {
      fault.file = fs::path(whole.empty() ? typed : whole.substr(source_folder.size() + 1))
                       .lexically_normal();
      return;
    }
  }
}

} // namespace

Files sanitizing_compilers(const fs::path& folder, const std::string& search_path) {
  // A position-independent program may be loaded where older sanitizers keep their own tables. Our
  // options bring warnings of their own, so a line that makes errors of those is first run as it
  // is.
  const std::string script = fmt::format(
      "#!/bin/sh\nPATH={}\n"
      "case \" $*\" in *' -Werror'* | *' -pedantic-errors'*) \"${{0##*/}}\" \"$@\" || exit ;; "
      "esac\n"
      "exec \"${{0##*/}}\" -no-pie \"$@\" -w -O0 -g -fsanitize=address {}\n",
      portable_shell_word(search_path),
      portable_shell_word(fmt::format("-fdebug-prefix-map={}={}", folder.string(), source_folder)));
  Files compilers;
  for (const char* const name : {"cc", "c++", "gcc", "g++", "clang", "clang++"}) {
    compilers[name] = {script, true};
  }
  return compilers;
}

bool is_sanitized(std::string_view bytes) {
  return contains(bytes, "__asan_init");
}

std::map<std::string, std::string> sanitizer_variables(Sanitizing purpose, const fs::path& report) {
  const bool explains = purpose == Sanitizing::explain_crash;
  // With a status of 0 the sanitizer lets a leaking program end as it would have.
  const std::string options = fmt::format("log_path='{0}':exitcode=0:detect_leaks={1}:handle_abort="
                                          "{2}:handle_sigfpe={2}:handle_sigill={2}:"
                                          "allocator_may_return_null=1:detect_stack_use_after_"
                                          "return=1:detect_odr_violation=0:quarantine_size_mb=32",
                                          report.string(), explains ? 0 : 1, explains ? 1 : 0);
  return {{"ASAN_OPTIONS", options}};
}

std::optional<MemoryFault> read_sanitizer_report(std::string_view report,
                                                 const IsSource& is_source) {
  static const RE2 error(R"(ERROR: (?:Address|Leak)Sanitizer: (.*))", RE2::Latin1);
  std::string heading;
  if (contains(report, "has encountered a fatal error") ||
      contains(report, "ReserveShadowMemoryRange")) {
    throw Error("the compiler's sanitizer does not work on this machine: " +
                start_of(trim(report), 300));
  }
  if (!RE2::PartialMatch(std::string(report), error, &heading)) {
    return std::nullopt;
  }
  MemoryFault fault{.what = misdeed_in(heading), .is_leak = contains(heading, "memory leaks")};
  find_place(report, is_source, fault);
  return fault;
}

} // namespace rehearse
