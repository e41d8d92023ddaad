#include "states/scanner.hpp"

namespace nullwell {

struct Scanner::State {};

Scanner::Scanner(const Field& /*start*/) {}
Scanner::Scanner(Scanner&&) noexcept = default;
Scanner& Scanner::operator=(Scanner&&) noexcept = default;
Scanner::~Scanner() = default;

void Scanner::noteCarried(int /*row*/) {}
void Scanner::observe(const Field& /*field*/, Crew& /*crew*/, std::vector<StateFind>& /*found*/) {}
void Scanner::archive(Archive& /*archive*/) {}

}  // namespace nullwell
