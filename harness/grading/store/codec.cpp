#include "grading/store/codec.hpp"

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include <zlib.h>

namespace rehearse {

// Each of these names every member, so that a new one cannot be left out unnoticed. If one
// stops compiling, add the member here and raise results_format_version.
#define REHEARSE_STORED(Type, ...)                                                                 \
  template <typename Archive>                                                                      \
  void serialize(Archive& archive, Type& value) { /* NOLINT(bugprone-macro-parentheses) */         \
    auto& [__VA_ARGS__] = value;                                                                   \
    archive(__VA_ARGS__);                                                                          \
  }

REHEARSE_STORED(Typed, kind, bytes)
REHEARSE_STORED(RecordedTurn, output, typed, pacing, guessed_against)
REHEARSE_STORED(Ending, kind, number, reason)
REHEARSE_STORED(Limits, time, wall, memory, output, processes)
REHEARSE_STORED(Conditions, args, env, limits, stderr_mode, piped_input, player)
REHEARSE_STORED(PlayerVerdict, passed, message, again)
REHEARSE_STORED(Recording, conditions, turns, ignored_stderr, ending, player_verdict, started, wall)
REHEARSE_STORED(MarkedLine, index, before, marked, after)
REHEARSE_STORED(Mismatch, expected, actual, lead_in, printed_instead, not_found, is_pattern,
                lines_matched)
REHEARSE_STORED(Verdict, outcome, reason, turn, line, typed, mismatch, output, errors, notes)
REHEARSE_STORED(Shard, number, count)
REHEARSE_STORED(GradingEffort, builds, cases_run, cases_judged_again, cases_tried_alone)
REHEARSE_STORED(ShardRecord, shard, suite_path, suite_digest, class_digest, work_digest, platform,
                unplaced, effort, faults)
REHEARSE_STORED(Student, id, name, email)
REHEARSE_STORED(FileHash, path, size, sha256)

template <typename Archive>
void serialize(Archive& archive, SubmissionResult& value) {
  auto& [students, late, standing, reason, files, repairs, log, fingerprint, cases, max_score,
         overrides] = value;
  archive(students, late, standing, reason, files, repairs, log, fingerprint, cases, max_score);
}

template <typename Archive>
void serialize(Archive& archive, CaseResult& value) {
  auto& [name, file, source, hidden, verdict, score, max_score, recordings, time, advice] = value;
  std::string path = file;
  archive(name, path, source, hidden, verdict, score, max_score, time, advice);
  if constexpr (Archive::is_loading::value) {
    file = path;
  }
}

template <typename Archive>
void serialize(Archive& archive, Build& value) {
  auto& [failure, timed_out, log, run, products] = value;
  archive(failure, timed_out, log, run);
}

namespace {

constexpr std::size_t size_field = 4;

[[noreturn]] void fail() {
  throw Error("the stored results are damaged; grade into a new folder");
}

template <typename Value>
std::string to_bytes(const Value& value) {
  std::ostringstream stream;
  cereal::PortableBinaryOutputArchive archive(stream);
  archive(value);
  return compress_bytes(stream.view());
}

template <typename Value>
Value from_bytes(std::string_view bytes) {
  std::istringstream stream(expand_bytes(bytes));
  Value value;
  try {
    cereal::PortableBinaryInputArchive archive(stream);
    archive(value);
  } catch (const std::exception&) {
    fail();
  }
  return value;
}

} // namespace

// A flood of output shrinks a hundredfold, and zlib's checksum finds damage.
std::string compress_bytes(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size_field + size, '\0');
  for (std::size_t index = 0; index < size_field; ++index) {
    packed[index] = static_cast<char>(bytes.size() >> (8 * index));
  }
  if (compress2(reinterpret_cast<Bytef*>(&packed[size_field]), &size,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), Z_BEST_SPEED) != Z_OK) {
    throw std::bad_alloc();
  }
  return packed.substr(0, size_field + size);
}

std::string expand_bytes(std::string_view bytes) {
  constexpr std::size_t best_ratio = 1032;
  uLongf size = 0;
  for (std::size_t index = 0; index < std::min(size_field, bytes.size()); ++index) {
    size |= uLongf{static_cast<unsigned char>(bytes[index])} << (8 * index);
  }
  if (bytes.size() <= size_field || size > bytes.size() * best_ratio) {
    fail();
  }
  std::string plain(size, '\0');
  bytes.remove_prefix(size_field);
  if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK ||
      size != plain.size()) {
    fail();
  }
  return plain;
}

std::string encode(const std::vector<Recording>& recordings) {
  return to_bytes(recordings);
}
std::vector<Recording> decode_recordings(std::string_view bytes) {
  return from_bytes<std::vector<Recording>>(bytes);
}

std::string encode(const SubmissionResult& result) {
  return to_bytes(result);
}
SubmissionResult decode_result(std::string_view bytes) {
  return from_bytes<SubmissionResult>(bytes);
}

std::string encode(const ShardRecord& record) {
  return to_bytes(record);
}
ShardRecord decode_shard(std::string_view bytes) {
  return from_bytes<ShardRecord>(bytes);
}

std::string encode(const Build& build) {
  return to_bytes(build);
}
Build decode_build(std::string_view bytes) {
  return from_bytes<Build>(bytes);
}

} // namespace rehearse
