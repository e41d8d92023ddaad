#include "universe/json.hpp"

#include <charconv>

namespace nullwell {

Property::Property(const char* key, double number) : name(key), value(number) {}
Property::Property(const char* key, int number) : name(key), value(number) {}
Property::Property(const char* key, uint32_t number) : name(key), value(number) {}
Property::Property(const char* key, std::string_view text) : name(key), value(text) {}
Property::Property(const char* key, Json json) : name(key), value(std::move(json)) {}
Property::~Property() = default;

void extend(Json& object, std::initializer_list<Property> properties) {
  for (const Property& property : properties) object[property.name] = std::move(property.value);
}

Json object(std::initializer_list<Property> properties) {
  Json made;
  extend(made, properties);
  return made;
}

Json rowAndCol(Vector cells) {
  Json pair;
  for (const double part : {cells.y, cells.x}) pair.push_back(part);
  return pair;
}

std::string hex(uint64_t bits) {
  std::array<char, 16> digits{};
  const std::string text(digits.data(),
                         std::to_chars(digits.data(), digits.data() + digits.size(), bits, 16).ptr);
  return std::string(digits.size() - text.size(), '0') + text;
}

}  // namespace nullwell
