#pragma once

// What the readers of rules and of patterns share.

#include <string>
#include <string_view>

namespace nullwell {

// In lower case, with no spaces or tabs.
std::string squeezed(std::string_view text);

// In quotes, shortened, and in printable ASCII, so that any bytes can stand in a message.
std::string excerpt(std::string_view text);

}  // namespace nullwell
