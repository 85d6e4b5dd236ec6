#include "chance.hpp"

#include "family.hpp"
#include "kernel.hpp"
#include "settings.hpp"

#include <atomic>
#include <span>

#include <pthread.h>

namespace rehearse::script {
namespace {

constinit std::uint64_t own_lineage = 0;
constinit std::atomic<std::uint64_t> own_key = 0;
constinit std::atomic<std::uint64_t> forks = 0;
// Two streams, so that no other thread can change what the main one draws.
constinit std::atomic<std::uint64_t> main_draws = 0;
constinit std::atomic<std::uint64_t> other_draws = 1ULL << 63;

// The finalizer of SplitMix64 (Steele, Lea and Flood, 2014).
std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58'476d'1ce4'e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d0'49bb'1331'11eb;
  return bits ^ (bits >> 31);
}

void before_fork() {
  ++forks;
}

// A forked child takes no ticket, since its siblings would race it for one.
void in_forked_child() {
  own_lineage = blend(own_lineage, forks);
  own_key = blend(own_key, own_lineage);
}

} // namespace

std::uint64_t blend(std::uint64_t key, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9e37'79b9'7f4a'7c15;
  return scramble(scramble(key + golden_ratio) + value * golden_ratio);
}

std::uint64_t lineage() {
  return own_lineage;
}

std::uint64_t process_key() {
  // Taken on first use, so that a wrapper which draws nothing changes nothing.
  if (own_key == 0) {
    std::uint64_t unset = 0;
    own_key.compare_exchange_strong(unset, blend(~own_lineage, take_ticket()));
  }
  return own_key;
}

std::uint64_t draw() {
  std::uint64_t number = 0;
  draw_bytes(&number, sizeof number);
  return number;
}

void draw_bytes(void* bytes, std::size_t size) {
  auto& draws = is_main_thread() ? main_draws : other_draws;
  const std::uint64_t key = blend(process_key(), draws++);
  std::uint64_t word = 0;
  std::size_t index = 0;
  for (std::byte& byte : std::span(static_cast<std::byte*>(bytes), size)) {
    word = index % sizeof word == 0 ? blend(key, index) : word >> 8;
    byte = static_cast<std::byte>(word);
    ++index;
  }
}

void start_chance() {
  if (settings.seed) {
    own_lineage = blend(*settings.seed, 0);
    pthread_atfork(before_fork, nullptr, in_forked_child);
  }
}

} // namespace rehearse::script
