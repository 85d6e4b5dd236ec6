#pragma once

#include "language/files.hpp"
#include "language/settings.hpp"

// What Microsoft's compiler and library add to C and C++, and first courses teach as the language.
namespace rehearse {

// g++ refuses `void main`, and gcc leaves its exit status to chance. This makes it `int main`,
// unless the suite objects to it.
void give_main_a_status(Files& files, const SubmissionSettings& settings, Repairs& repairs);

// A build includes this file ahead of each source, if it is there.
constexpr const char* microsoft_header = "microsoft-stand-ins.h";

// Writes it, with those functions, such as scanf_s, that the program calls and does not define.
void supply_microsoft_functions(Files& files, Repairs& repairs);

} // namespace rehearse
