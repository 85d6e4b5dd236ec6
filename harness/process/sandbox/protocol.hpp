#pragma once

#include <csignal>
#include <cstdint>
#include <string_view>

// What rehearse and its first process inside the sandbox (init.cpp) agree on.
namespace rehearse::protocol {

// The descriptors that init starts with.
constexpr int init_fd = 3;
constexpr int files_fd = 4;
constexpr int report_fd = 5;
constexpr int products_fd = 6;
constexpr int filter_fd = 7;
// Open only if the program is to have this library preloaded.
constexpr int script_fd = 8;

// What every run gets, whatever the marker's own `ulimit` is.
constexpr std::uint64_t open_files = 512;
constexpr std::uint64_t stack_size = std::uint64_t{8} * 1024 * 1024;

// The report is one line for each of these words that applies. The program can reach the pipe
// too, but not before `started`, and what comes after that is only ever about the program itself.
constexpr std::string_view fault = "fault ";
constexpr std::string_view started = "started";
constexpr std::string_view exited = "exited ";
constexpr std::string_view signalled = "signalled ";
constexpr std::string_view crowded = "crowded";
// The folder was to be kept, and holds too much.
constexpr std::string_view overflowed = "overflowed";

// On this, init ends the program, and still keeps its folder.
constexpr int stop_signal = SIGUSR1;

// In a file's mode: it gets the present time, so that make takes it for newer than the others.
constexpr std::uint32_t is_new = 01000;
// In a file's mode: it keeps its permissions, and its time, which follows the header as a timespec.
// Only steps hand files on so.
constexpr std::uint32_t is_carried = 1U << 16U;

// A bundle of files is, for each, this header, its path and its contents. A link's contents are
// its target.
struct BundleHeader {
  std::uint32_t mode = 0;
  std::uint32_t path_size = 0;
  std::uint64_t size = 0;
};

} // namespace rehearse::protocol
