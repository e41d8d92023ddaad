#include "support/crew.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <stdexcept>
#include <vector>

using namespace nullwell;

TEST_CASE("a crew does each task once") {
  Crew crew(GENERATE(1, 2, 5));
  std::vector<int> done(100);
  for (int round = 0; round < 50; ++round) crew.forEach(100, [&](int task, int) { ++done[task]; });
  CHECK(done == std::vector(100, 50));
}

TEST_CASE("a task's failure reaches the caller") {
  Crew crew(GENERATE(1, 3));
  CHECK_THROWS_AS(crew.forEach(9, [](int, int) { throw std::bad_alloc(); }), std::bad_alloc);
}
