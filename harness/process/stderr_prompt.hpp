#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <sys/types.h>

// On a terminal, Python's `input` and Bash's `read -p` print their prompt on standard error. Their
// author never chose that, so the prompt is output even where a case ignores standard error.
namespace rehearse {

bool prompts_on_stderr(pid_t reader);

// Whether `text`, the last that such a program wrote there before it waited, is its prompt. The
// turn has printed `output`. `is_expected` is optional, and tells whether a whole turn is right.
bool is_prompt(std::string_view text, const std::string& output,
               const std::function<bool(std::string_view)>& is_expected);

} // namespace rehearse
