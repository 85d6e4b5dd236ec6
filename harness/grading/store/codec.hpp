#pragma once

#include "grading/build/build.hpp"
#include "grading/result.hpp"
#include "grading/shards/record.hpp"
#include "recording/recording.hpp"

#include <string>
#include <string_view>
#include <vector>

// Values as compressed bytes that any machine reads the same. Decoding throws Error on damage.
namespace rehearse {

// Raise it with any change to what is encoded, or to the store's tables.
constexpr int results_format_version = 1;

std::string encode(const std::vector<Recording>& recordings);
std::vector<Recording> decode_recordings(std::string_view bytes);

// Without the recordings.
std::string encode(const SubmissionResult& result);
SubmissionResult decode_result(std::string_view bytes);

// Without the products.
std::string encode(const Build& build);
Build decode_build(std::string_view bytes);

std::string encode(const ShardRecord& record);
ShardRecord decode_shard(std::string_view bytes);

std::string compress_bytes(std::string_view bytes);
std::string expand_bytes(std::string_view bytes);

} // namespace rehearse
