#include "support/maths.hpp"

#include "support/simd.hpp"

namespace nullwell::maths {

double exp(double x) { return xsimd::exp(Batch<double>(x)).first(); }
double log(double x) { return xsimd::log(Batch<double>(x)).first(); }
double sin(double x) { return xsimd::sin(Batch<double>(x)).first(); }

}  // namespace nullwell::maths
