#pragma once

#include <string>

#include "catalog/sqlite.hpp"

namespace nullwell::cli {

// Makes an empty database a catalog, or brings an older one up to date. Throws InputError, and changes
// nothing, if it is another program's or a later release's.
void prepareSchema(Sqlite& database, const std::string& path);

}  // namespace nullwell::cli
