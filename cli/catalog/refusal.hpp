#pragma once

#include <string>

#include "support/error.hpp"

namespace nullwell::cli {

// An answer other than 200. Any other InputError is a bad request.
class Refusal : public InputError {
 public:
  struct Kind {
    int status;
    const char* code;
  };
  static constexpr Kind badRequest{400, "bad-request"}, notFound{404, "not-found"},
      otherPhysics{409, "other-physics"}, tooLarge{413, "too-large"}, sideTooLarge{422, "side-too-large"},
      notProved{422, "not-proved"}, tooFast{429, "too-fast"}, failed{500, "failed"}, busy{503, "busy"};

  Refusal(Kind why, const std::string& message, int retrySeconds = 0)
      : InputError(message), kind(why), retryAfter(retrySeconds) {}

  Kind kind;
  int retryAfter;  // seconds; 0 if trying again will not help
};

}  // namespace nullwell::cli
