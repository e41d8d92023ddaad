// Runs the universe of a seed to its Rupture, and prints its run record.

#include <iostream>
#include <nullwell/universe/universe.hpp>

int main(int argc, char** argv) try {
  const auto address = nullwell::resolveAddress({.seed = argc > 1 ? argv[1] : "nullwell", .side = "64"});
  nullwell::Universe universe(address);
  while (universe.phase() != nullwell::Phase::ended) universe.step();
  std::cout << universe.record() << '\n';
} catch (const nullwell::InputError& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
