#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

// A record with named fields, as compressed CBOR. A string that is not UTF-8 comes back as bytes.
// For this folder only. What reads throws Error on damage.
namespace rehearse {

using Record = nlohmann::json;

std::string pack(Record record);
Record unpack(std::string_view bytes);

// Of at most eight bytes.
std::uint64_t little_endian(std::string_view bytes);
[[noreturn]] void fail_as_damaged();

} // namespace rehearse
