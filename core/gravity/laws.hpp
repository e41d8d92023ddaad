#pragma once

// The constants that a universe's side fixes, and its two G's.
// Binary Pulse Theory, Parts 3.11 and 6.10; Friedmann 1922; Jeans 1902; Gunn & Gott 1972.

namespace nullwell {

// Cells of Data Matter for each cell of matter.
inline constexpr double dataMatterRatio = 5.4;

// A G in cells^3 per cell of mass per flip^2. The tag keeps the two apart, and neither can be set again.
template <class Tag>
struct Gravity {
  const double value;

  // 2GM/c^2, in cells.
  [[nodiscard]] double schwarzschildRadius(double mass, double lightSpeed) const {
    return 2 * value * mass / (lightSpeed * lightSpeed);
  }
};
using FriedmannG = Gravity<struct Friedmann>;  // runs all matter
using RuptureG = Gravity<struct Rupture>;      // runs the drawn horizons, the drains and the torus's drag

// G = 1 / (6 pi rho T^2), in any units.
double friedmannLaw(double density, double life);

// The G under which the Poisson ripple of the field's pulsing cells collapses just at the Rupture.
RuptureG ruptureLaw(int side, int pulsingCells);

// The Friedmann law for a level's true life, in SI units. The matter never uses it.
double gravityHere(int level);

struct Laws {
  explicit Laws(int side);

  int side;
  double life;         // flips from the Nova to the Rupture
  double lightSpeed;   // cells a flip
  int lattice;         // bodies along an edge at the Nova
  double matter;       // cells of mass
  double meanDensity;  // of matter alone, cells a cell
  FriedmannG g;

  [[nodiscard]] double captureRadius(double mass) const { return g.schwarzschildRadius(mass, lightSpeed); }

  // The least mass that fits inside its own capture radius, packed one to a cell: 2Gm/c^2 >= sqrt(m/pi).
  [[nodiscard]] double hoopMass() const;
};

}  // namespace nullwell
