// The system's sources of chance. Reading a device with read is in input.cpp.
#include "chance.hpp"
#include "kernel.hpp"
#include "settings.hpp"
#include "start.hpp"

#include <cstdio>

namespace rehearse::script {
namespace {

ssize_t read_scripted_stream(void* /*device*/, char* bytes, size_t size) {
  draw_bytes(bytes, size);
  return static_cast<ssize_t>(size);
}

int seek_scripted_stream(void* /*device*/, off64_t* position, int /*origin*/) {
  *position = 0;
  return 0;
}

int close_scripted_stream(void* device) {
  return fclose(static_cast<FILE*>(device));
}

// A FILE reads by a way inside the C library that no hook sees, so it is wrapped in another.
FILE* scripted_if_random(FILE* file, const char* mode) {
  if (file == nullptr || !settings.seed || *mode != 'r' || !is_random_device(fileno(file))) {
    return file;
  }
  FILE* const stream = fopencookie(
      file, "r",
      {.read = read_scripted_stream, .seek = seek_scripted_stream, .close = close_scripted_stream});
  if (stream == nullptr) {
    return file;
  }
  // std::ifstream reads from the descriptor itself.
  stream->_fileno = fileno(file);
  return stream;
}

} // namespace

HOOK(ssize_t, getrandom, void* bytes, size_t size, unsigned flags) {
  start();
  const ssize_t count = next_getrandom(bytes, size, flags);
  if (count > 0 && settings.seed) {
    draw_bytes(bytes, count);
  }
  return count;
}

HOOK(int, getentropy, void* bytes, size_t size) {
  const int result = next_getentropy(bytes, size);
  if (result == 0 && settings.seed) {
    draw_bytes(bytes, size);
  }
  return result;
}

HOOK(std::uint32_t, arc4random, void) {
  return settings.seed ? static_cast<std::uint32_t>(draw()) : next_arc4random();
}

HOOK(std::uint32_t, arc4random_uniform, std::uint32_t bound) {
  if (!settings.seed || bound == 0) {
    return next_arc4random_uniform(bound);
  }
  return static_cast<std::uint32_t>(draw() % bound);
}

HOOK(void, arc4random_buf, void* bytes, size_t size) {
  next_arc4random_buf(bytes, size);
  if (settings.seed) {
    draw_bytes(bytes, size);
  }
}

// std::random_device::_M_getval in libstdc++, which would use a processor instruction.
HOOK_AS("_ZNSt13random_device9_M_getvalEv", unsigned, random_device, void* device) {
  start();
  if (settings.seed) {
    return static_cast<unsigned>(draw());
  }
  if (next_random_device.find() != nullptr) {
    return next_random_device(device);
  }
  // A libstdc++ that came in with a plug-in is out of dlsym's sight.
  unsigned number = 0;
  system_call(SYS_getrandom, &number, sizeof number, 0);
  return number;
}

HOOK(FILE*, fopen, const char* path, const char* mode) {
  return scripted_if_random(next_fopen(path, mode), mode);
}

HOOK(FILE*, fopen64, const char* path, const char* mode) {
  return scripted_if_random(next_fopen64(path, mode), mode);
}

HOOK(FILE*, fdopen, int fd, const char* mode) {
  return scripted_if_random(next_fdopen(fd, mode), mode);
}

} // namespace rehearse::script
