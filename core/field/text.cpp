#include "field/text.hpp"

namespace nullwell {

std::string squeezed(std::string_view text) {
  std::string kept;
  for (const char letter : text) {
    if (letter != ' ' && letter != '\t') kept += letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  }
  return kept;
}

std::string excerpt(std::string_view text) {
  constexpr size_t longest = 40;
  std::string shown = "\"";
  for (const char letter : text.substr(0, longest)) shown += letter >= ' ' && letter <= '~' ? letter : '?';
  return shown + (text.size() > longest ? "...\"" : "\"");
}

}  // namespace nullwell
