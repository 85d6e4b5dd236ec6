#pragma once

#include "results/database.hpp"

namespace rehearse {

// Rewrites the records of format 1 with named fields. Call it in a transaction. Throws Error.
void migrate_from_format_1(Database& database);

} // namespace rehearse
