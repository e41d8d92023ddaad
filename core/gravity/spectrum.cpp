#include "gravity/spectrum.hpp"

#include <gemmi/third_party/pocketfft_hdronly.h>

#include "support/maths.hpp"

namespace nullwell {

// pocketfft's public functions plan afresh and copy lane by lane on each call, so we hold the plan.
struct Spectrum::Plan : pocketfft::detail::rfftp<float> {
  using rfftp::rfftp;
};

// Lines are a cache line longer than a power of two, or a column would fall into one cache set.
Spectrum::Spectrum(int side)
    : side_(side), stride_(side + 4), plan_(std::make_unique<Plan>(side)), values_(lineCount() * stride_) {}

Spectrum::~Spectrum() = default;

void Spectrum::transform(int number, bool toWaves) { plan_->exec(line(number), 1.0F, toWaves); }

double Spectrum::wavenumber(int element) const { return 2 * maths::pi * ((element + 1) >> 1) / side_; }

}  // namespace nullwell
