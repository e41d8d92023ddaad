#pragma once

#include <string>
#include <vector>

namespace nullwell::cli {

// Replays each record of these surveys, and adds the states that it proves. Throws InputError at the
// first record that is refused. What was added stays, and the next import does not replay it.
void importSurveys(const std::string& databasePath, const std::vector<std::string>& paths, int threads);

}  // namespace nullwell::cli
