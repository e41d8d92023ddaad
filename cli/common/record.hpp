#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/lines.hpp"
#include "universe/address.hpp"

namespace nullwell::cli {

// What the commands need of a run record.
struct Record {
  struct Find {
    std::string family, signature;
    int moment = 0;
  };
  struct Matter {
    double total = 0, inWells = 0, inStars = 0, metals = 0;
    double wells = 0, directWells = 0, stellarWells = 0, planets = 0, systems = 0;
  };

  std::string place;  // where it was read
  int physics = 0;
  Address address;  // as written there, unchecked
  int moment = 0;
  bool ended = false;
  Matter matter;
  std::vector<Find> finds;
};

// Throws InputError, naming the place.
Record parseRecord(const Line& line);

// Parses on many threads, and hands over the records in order on the caller's.
void readRecords(const std::vector<std::string>& paths, int threads, const std::function<void(Record)>& take);

// False for planets, systems and wells, which have no species.
bool isFamilyOfStates(std::string_view family);

inline constexpr std::string_view signatureForm = "16 lower-case hex digits";
bool isSignature(std::string_view text);

// The address as a JSON object: equal text means the same universe.
std::string addressJson(const Address& address);

}  // namespace nullwell::cli
