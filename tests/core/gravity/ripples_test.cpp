#include "gravity/ripples.hpp"
#include "core/matter/sample.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

double rmsApart(const std::vector<float>& a, const std::vector<float>& b) {
  double sum = 0;
  for (size_t i = 0; i < a.size(); ++i) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return std::sqrt(sum / static_cast<double>(a.size()));
}

}  // namespace

TEST_CASE("ripples are noise of 0.25 rms and the field at 0.06, and a uniform field adds nothing") {
  const Random random("ripples");
  const std::vector<float> empty(64 * 64, 0), full(64 * 64, 1);
  std::vector<float> half = empty;
  std::fill_n(half.begin(), 32 * 64, 1);
  const auto noise = ripples(64, random, empty, Imprint::field),
             shaped = ripples(64, random, half, Imprint::field);
  CHECK_THAT(rmsApart(noise, empty), WithinRel(0.25, 1e-5));
  CHECK(rmsApart(noise, ripples(64, random, full, Imprint::field)) < 1e-6);
  CHECK_THAT(rmsApart(noise, shaped), WithinRel(0.06, 1e-4));
  CHECK(shaped[16 * 64] > noise[16 * 64]);
  CHECK(shaped[48 * 64] < noise[48 * 64]);
  CHECK(rmsApart(noise, ripples(64, Random("other"), empty, Imprint::field)) > 0.3);
}
