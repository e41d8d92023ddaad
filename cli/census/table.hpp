#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace nullwell::cli {

// A census for people to read. Without `allSpecies`, each family shows only its commonest.
std::string tableOf(const nlohmann::ordered_json& census, bool allSpecies);

}  // namespace nullwell::cli
