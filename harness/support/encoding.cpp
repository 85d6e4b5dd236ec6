#include "support/encoding.hpp"

#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <cstdint>
#include <span>

#include <nettle/base64.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace rehearse {
namespace {

const char* charset_of(Encoding encoding) {
  return encoding == Encoding::utf16_big ? "UTF-16BE" : "UTF-16LE";
}

Encoding encoding_named(std::string_view charset) {
  if (!charset.starts_with("UTF-16")) {
    return Encoding::narrow;
  }
  return charset.ends_with("BE") ? Encoding::utf16_big : Encoding::utf16_little;
}

std::string convert(std::string_view bytes, const char* from, const char* to) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer reader(ucnv_open(from, &status));
  const icu::LocalUConverterPointer writer(ucnv_open(to, &status));
  ucnv_setToUCallBack(reader.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  // No byte becomes more than three.
  std::string converted(3 * bytes.size() + 1, '\0');
  char* written = converted.data();
  const char* unread = bytes.empty() ? "" : bytes.data();
  ucnv_convertEx(writer.getAlias(), reader.getAlias(), &written, written + converted.size(),
                 &unread, unread + bytes.size(), nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
  if (U_FAILURE(status) != 0) {
    throw Error(status == U_TRUNCATED_CHAR_FOUND
                    ? "the file is UTF-16, but ends in the middle of a character"
                    : "the file is UTF-16, but holds half of a surrogate pair");
  }
  converted.resize(written - converted.data());
  return converted;
}

} // namespace

Encoding encoding_of(std::string_view bytes, int latin) {
  // More would let a NUL further on count. ICU takes no tab or return for a Latin character.
  const std::string start = replace_all(replace_all(bytes.substr(0, 4), "\t", " "), "\r", " ");
  const auto size = static_cast<std::int32_t>(start.size());
  UErrorCode status = U_ZERO_ERROR;
  if (const char* const marked =
          ucnv_detectUnicodeSignature(start.data(), size, nullptr, &status)) {
    return encoding_named(marked);
  }
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), start.data(), size, &status);
  std::int32_t count = 0;
  const UCharsetMatch** const matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* const match : std::span(matches, count)) {
    const Encoding encoding = encoding_named(ucsdet_getName(match, &status));
    // Its confidence in UTF-16 starts at 10, and rises by 10 with each Latin character.
    if (encoding != Encoding::narrow && ucsdet_getConfidence(match, &status) > 10 * latin) {
      return encoding;
    }
  }
  return Encoding::narrow;
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
  return encoding == Encoding::narrow ? std::string(bytes)
                                      : convert(bytes, charset_of(encoding), "UTF-8");
}

std::string from_utf8(std::string_view text, Encoding encoding) {
  return encoding == Encoding::narrow ? std::string(text)
                                      : convert(text, "UTF-8", charset_of(encoding));
}

std::string decode_text_file(std::string_view bytes, LoneReturns returns) {
  std::string text = to_utf8(bytes, encoding_of(bytes));
  text.erase(0, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  text = replace_all(text, "\r\n", "\n");
  // In a file of an old Mac, they are all the line endings that there are.
  const bool stay = returns == LoneReturns::stay && (contains(text, "\n") || !text.ends_with('\r'));
  return stay ? text : replace_all(text, "\r", "\n");
}

std::string encode_like(std::string_view original, std::string_view text) {
  const Encoding encoding = encoding_of(original);
  const std::string mark = from_utf8(byte_order_mark, encoding);
  const bool has_crlf = contains(original, from_utf8("\r\n", encoding));
  return (original.starts_with(mark) ? mark : "") +
         from_utf8(replace_all(text, "\n", has_crlf ? "\r\n" : "\n"), encoding);
}

std::string windows_1252_to_utf8(std::string_view bytes) {
  return convert(bytes, "windows-1252", "UTF-8");
}

std::string stray_bytes_to_utf8(std::string_view text) {
  std::string converted;
  for (const auto& [bytes, code_point] : Characters(text)) {
    converted += code_point ? std::string(bytes) : windows_1252_to_utf8(bytes);
  }
  return converted;
}

std::string to_base64(std::string_view bytes) {
  std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
  base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  return text;
}

} // namespace rehearse
