#include <catch2/matchers/catch_matchers_string.hpp>
#include "core/universe/lives.hpp"

using namespace nullwell;
using namespace nullwell::test;

using Catch::Matchers::ContainsSubstring;

TEST_CASE("an address fills in its level and side") {
  const Address address = resolveAddress({});
  CHECK(address.level == 202);
  CHECK(address.side == 256);
  CHECK(resolveAddress({.defaultSide = 64}).side == 64);
  CHECK(resolveAddress({.level = "1"}).side == 8);
  CHECK(resolveAddress({.level = " 5 "}).side == 128);
}

TEST_CASE("a bad address is refused with its value and what is allowed") {
  const auto [request, message] = GENERATE(table<AddressRequest, std::string>(
      {{{.side = "100"}, R"(side must be a power of two from 8 to 1024, not "100")"},
       {{.side = "2048"}, "8 to 1024"},
       {{.side = "4"}, "8 to 1024"},
       {{.level = "3", .side = "64"}, "8 to 32 at level 3"},
       {{.level = "0"}, R"(level must be a whole number from 1 to 256, not "0")"},
       {{.level = "257"}, "1 to 256"},
       {{.level = "2.5"}, "whole number"},
       {{.level = ""}, "whole number"},
       {{.level = "99999999999999999999"}, "1 to 256"},
       {{.spin = "1"}, "-0.998 to 0.998"},
       {{.spin = "nan"}, "-0.998 to 0.998"},
       {{.spin = "0,5"}, "-0.998 to 0.998"},
       {{.rule = "Chess"}, "Chess"},
       {{.seed = std::string(257, 'a')}, "seed must be text of at most 256 characters"},
       {{.seed = "\xff"}, "UTF-8"}}));
  CHECK_THROWS_AS(resolveAddress(request), InputError);
  CHECK_THROWS_WITH(resolveAddress(request), ContainsSubstring(message));
}

TEST_CASE("a seed's limit counts characters, not bytes") {
  std::string seed;
  for (int i = 0; i < 256; ++i) seed += "🌌";
  CHECK(resolveAddress({.seed = seed}).seed == seed);
}

TEST_CASE("spin comes from the seed, and is 0 below level 3") {
  CHECK(resolveAddress({.seed = "a"}).spin != resolveAddress({.seed = "b"}).spin);
  CHECK(resolveAddress({.level = "3", .spin = "-0.5"}).spin == -0.5);
  const Address shallow = resolveAddress({.level = "2", .spin = "0.5"});
  CHECK(shallow.spin == 0);
  CHECK(shallow.notices.size() == 1);
}

TEST_CASE("a record's address replays it") {
  const int seed = GENERATE(range(0, 12));
  const auto pattern =
      seed == 0 ? std::optional<std::string>("x=3,y=3,rule=B36/S23\nbo$2bo$3o!") : std::nullopt;
  const auto record = parsed(
      livedOut(resolveAddress({.seed = std::to_string(seed), .side = "16", .pattern = pattern})).record());
  const Address again = resolveAddress(
      {record["seed"], record["level"].dump(), record["side"].dump(), record["spin"].dump(), record["rule"],
       pattern ? std::optional<std::string>(record["pattern"]) : std::nullopt});
  CHECK(parsed(livedOut(again).record()) == record);
}
