#pragma once

// A well's spin a = cJ/GM^2. A sense is +1 or -1, like the sign of a spin.

namespace nullwell {

// Thorne 1974: a hole swallows more of its disc's light that goes against it.
inline constexpr double spinLimit = 0.998;

// Bardeen 1970: matter from a disc brings the angular momentum of the last stable orbit.
double spinAfterAccretion(double mass, double spin, double gained, int sense);

// The fit of Rezzolla et al. 2008 (ApJ 674, L29), for spins along the orbit's axis.
double spinAfterMerger(double massA, double spinA, double massB, double spinB, int sense);

}  // namespace nullwell
