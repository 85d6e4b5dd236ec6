#pragma once

#include <cstddef>
#include <cstdint>

namespace rehearse::script {

// A number that looks unrelated to that of any other pair.
std::uint64_t blend(std::uint64_t key, std::uint64_t value);

// Depends on the seed, and tells a forked process from its parent and its siblings.
std::uint64_t lineage();

// As lineage, but also tells apart the programs that a family starts.
std::uint64_t process_key();

std::uint64_t draw();
void draw_bytes(void* bytes, std::size_t size);

void start_chance();

} // namespace rehearse::script
