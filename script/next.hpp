#pragma once

#include <atomic>

namespace rehearse::script {

// The definition that the program would have got without this library.
void* find_next(const char* name);

// A function that this library hides. It is looked up on first use, since other libraries call
// ours before our constructors have run.
template <typename Pointer>
class Next {
public:
  constexpr explicit Next(const char* name) : name_(name) {}

  Pointer find() {
    void* address = address_.load(std::memory_order_relaxed);
    if (address == nullptr) {
      address = find_next(name_);
      address_.store(address, std::memory_order_relaxed);
    }
    return reinterpret_cast<Pointer>(address);
  }

  template <typename... Arguments>
  auto operator()(Arguments... arguments) {
    return find()(arguments...);
  }

private:
  const char* name_;
  std::atomic<void*> address_ = nullptr;
};

// For functions that a signal handler may call, where it is too late to look them up.
template <typename... Functions>
void find_now(Functions&... functions) {
  (functions.find(), ...);
}

} // namespace rehearse::script

// Defines the exported function `symbol` as hook_NAME, and next_NAME for the one that it hides. The
// assembler name keeps it apart from the C library's declaration, which differs between versions.
#define HOOK_AS(symbol, Result, name, ...)                                                         \
  [[gnu::visibility("default")]] Result hook_##name(__VA_ARGS__) __asm__(symbol);                  \
  static constinit Next<decltype(&hook_##name)> next_##name(symbol);                               \
  Result hook_##name(__VA_ARGS__)

#define HOOK(Result, name, ...) HOOK_AS(#name, Result, name, __VA_ARGS__)
