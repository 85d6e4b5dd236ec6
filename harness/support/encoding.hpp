#pragma once

#include <string>
#include <string_view>

// Between the bytes of a file and UTF-8 text.
namespace rehearse {

constexpr std::string_view byte_order_mark = "\uFEFF";

// `narrow` is UTF-8, or any other encoding that holds ASCII as it is.
enum class Encoding { narrow, utf16_little, utf16_big };

// Without a mark, a file is UTF-16 if `latin` of its first two characters read as Latin ones.
Encoding encoding_of(std::string_view bytes, int latin = 2);

// A byte-order mark stays, and so do narrow bytes. Both throw Error on broken UTF-16.
std::string to_utf8(std::string_view bytes, Encoding encoding);
std::string from_utf8(std::string_view text, Encoding encoding);

// What a carriage return without a line feed means. A program may print one to redraw its line.
enum class LoneReturns { end_lines, stay };

// A text file as editors save it, as UTF-8 with LF line endings and no mark. Throws as to_utf8.
std::string decode_text_file(std::string_view bytes, LoneReturns returns = LoneReturns::end_lines);
// `text`, with the line endings, byte-order mark and encoding of the file that held `original`.
std::string encode_like(std::string_view original, std::string_view text);

// Every byte is read as Windows-1252, even those that happen to form a character of UTF-8.
std::string windows_1252_to_utf8(std::string_view bytes);

// Valid UTF-8: each byte that is not part of a character is read as Windows-1252.
std::string stray_bytes_to_utf8(std::string_view text);

std::string to_base64(std::string_view bytes);

} // namespace rehearse
