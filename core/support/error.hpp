#pragma once

#include <stdexcept>

namespace nullwell {

// A user's input was refused. The message names the cause and what is allowed, and is fit to show.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace nullwell
