#pragma once

#include <numbers>

// The C library's functions round differently from target to target, all but sqrt. These do not.
namespace nullwell::maths {

inline constexpr double pi = std::numbers::pi;

double exp(double x);
double log(double x);
double sin(double x);

// For x > 0.
inline double pow(double x, double exponent) { return exp(exponent * log(x)); }
inline double cbrt(double x) { return pow(x, 1.0 / 3); }
// The lesser of a cube root and a bound, which is most often the answer and much quicker.
inline double cbrtUpTo(double x, double most) { return x >= most * most * most ? most : x > 0 ? cbrt(x) : 0; }

template <class T>
constexpr T squared(T x) {
  return x * x;
}

}  // namespace nullwell::maths
