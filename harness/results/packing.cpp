#include "results/packing.hpp"

#include "results/codec.hpp"
#include "support/unicode.hpp"

#include <algorithm>

#include <zlib.h>

namespace rehearse {
namespace {

constexpr std::size_t size_field = 4;

// CBOR's text is UTF-8, so what is not goes as bytes.
void recode_strings(Record& record) {
  if (record.is_structured()) {
    std::ranges::for_each(record, recode_strings);
  } else if (const auto* const text = record.get_ptr<std::string*>();
             text != nullptr && !is_valid_utf8(*text)) {
    record = Record::binary({text->begin(), text->end()});
  }
}

} // namespace

void fail_as_damaged() {
  throw Error("the stored results are damaged; grade into a new folder");
}

std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    number |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
  }
  return number;
}

std::string pack(Record record) {
  recode_strings(record);
  std::string bytes;
  Record::to_cbor(record, bytes);
  return compress_bytes(bytes);
}

Record unpack(std::string_view bytes) {
  Record record = Record::from_cbor(expand_bytes(bytes), true, false);
  if (record.is_discarded()) {
    fail_as_damaged();
  }
  return record;
}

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
  uLongf size = little_endian(bytes.substr(0, size_field));
  if (bytes.size() <= size_field || size > bytes.size() * best_ratio) {
    fail_as_damaged();
  }
  std::string plain(size, '\0');
  bytes.remove_prefix(size_field);
  if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK ||
      size != plain.size()) {
    fail_as_damaged();
  }
  return plain;
}

} // namespace rehearse
