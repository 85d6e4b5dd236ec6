#pragma once

#include "intake/listing.hpp"
#include "support/list.hpp"

#include <map>
#include <string>

// A plain class says nothing of how deep its students lie. monday/ann/main.py may be the work of
// ann, or that of a student called monday.
namespace rehearse {

// A file of this name says that what lies beside it is one student each.
constexpr std::string_view class_marker = ".students";

// By its name, what each folder at the top of the listing holds.
std::map<std::string, Listing> folders_in(const Listing& listing);

// Empty, unless what would be taken for students may as well be folders or archives of students.
// Then it names both readings.
std::string nesting_doubt(const Listing& listing);

// The reverse: empty, unless what would be taken for the students in a wrapper are named like the
// parts of one student's work.
std::string wrapper_doubt(const std::string& wrapper, const Listing& inside);

// For a folder that holds these students, unless it is one student's own.
std::string describe_nesting(const std::string& folder, const Words& students);

} // namespace rehearse
