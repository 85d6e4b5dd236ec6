#pragma once

#include <cstddef>
#include <set>
#include <string>

// What reports call a case, where its own name will not do.
namespace rehearse {

// The name, or else "NAME (2)" and so on. Adds it to those taken.
std::string unique_name(const std::string& name, std::set<std::string>& taken);

// For a student's eyes. `number` counts the hidden cases that are not skipped, from 1.
std::string hidden_name(std::size_t number);

} // namespace rehearse
