#include "catalog/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "catalog/refusal.hpp"
#include "common/record.hpp"

namespace nullwell::cli {
namespace {

using nlohmann::json;

// Null if there is no such member.
const json& member(const json& object, const char* name) {
  static const json none;
  return object.contains(name) ? object[name] : none;
}

int wholeMember(const json& object, const char* name) {
  const json& value = member(object, name);
  if (!value.is_number_unsigned() || value.get<uint64_t>() > std::numeric_limits<int>::max()) {
    throw InputError(fmt::format("\"{}\" must be a whole number.", name));
  }
  return value;
}

std::optional<std::string> textMember(const json& object, const char* name) {
  const json& value = member(object, name);
  if (value.is_null()) return std::nullopt;
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number()) return value.dump();
  throw InputError(fmt::format("\"{}\" must be text or a number.", name));
}

Address addressOf(const json& address) {
  if (!address.is_object()) throw InputError("\"address\" must be an object.");
  return resolveAddress({.seed = textMember(address, "seed"),
                         .level = textMember(address, "level"),
                         .side = textMember(address, "side"),
                         .spin = textMember(address, "spin"),
                         .rule = textMember(address, "rule"),
                         .pattern = textMember(address, "pattern")});
}

Claim claimOf(const json& find) {
  const std::string signature = textMember(find, "signature").value_or("");
  if (!isSignature(signature)) throw InputError(fmt::format("\"signature\" must be {}.", signatureForm));
  return {.signature = signature, .moment = wholeMember(find, "moment")};
}

}  // namespace

Submission parseSubmission(std::string_view body) {
  const json request = json::parse(body, nullptr, false);
  if (!request.is_object()) throw InputError("The body must be a JSON object of physics, address and finds.");
  // First, because another release may spell the rest in another way.
  requireOurPhysics(wholeMember(request, "physics"));

  const json& finds = member(request, "finds");
  if (!finds.is_array() || finds.empty() || finds.size() > mostClaims) {
    throw InputError(fmt::format("\"finds\" must be a list of 1 to {}.", mostClaims));
  }
  std::vector<Claim> claims(finds.size());
  std::ranges::transform(finds, claims.begin(), claimOf);
  return {.address = addressOf(member(request, "address")), .claims = std::move(claims)};
}

}  // namespace nullwell::cli
