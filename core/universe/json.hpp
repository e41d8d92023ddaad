#pragma once

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <string>

#include "support/torus.hpp"

namespace nullwell {

using Json = nlohmann::ordered_json;

// One property of an object. Every value is made in one place, out of line: nlohmann's own braces
// would inline a tenth of the engine's download.
struct Property {
  Property(const char* key, double number);
  Property(const char* key, int number);
  Property(const char* key, uint32_t number);
  Property(const char* key, std::string_view text);
  Property(const char* key, const char* text) : Property(key, std::string_view(text)) {}
  Property(const char* key, const std::string& text) : Property(key, std::string_view(text)) {}
  Property(const char* key, Json json);
  ~Property();

  const char* name;
  mutable Json value;
};

Json object(std::initializer_list<Property> properties);
void extend(Json& object, std::initializer_list<Property> properties);

// [row, col], or [rows, cols].
Json rowAndCol(Vector cells);

// Sixteen digits.
std::string hex(uint64_t bits);

}  // namespace nullwell
