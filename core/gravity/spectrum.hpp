#pragma once

#include <memory>
#include <vector>

#include "support/simd.hpp"

namespace nullwell {

// The rows of a square grid, on their way to Fourier space and back, four rows to a line: line n holds rows
// n, n + side/4, n + side/2 and n + 3 side/4 in its lanes, so pocketfft transforms all four at once. Element
// i of a transformed line is a cosine or sine amplitude of wavenumber (i + 1) / 2.
class Spectrum {
 public:
  explicit Spectrum(int side);
  ~Spectrum();

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] int lineCount() const { return side_ / lanes; }
  [[nodiscard]] int rowOf(int line, int lane) const { return line + lane * lineCount(); }
  [[nodiscard]] Floats* line(int number) { return &values_[number * stride_]; }

  // A line, and the rows just above and below its own. At the ends those are a lane over.
  struct Rows {
    [[nodiscard]] Floats above(int col) const {
      return first ? shuffled<3, 0, 1, 2>(before[col], before[col]) : before[col];
    }
    [[nodiscard]] Floats below(int col) const {
      return last ? shuffled<1, 2, 3, 0>(after[col], after[col]) : after[col];
    }

    Floats *before, *here, *after;
    bool first, last;
  };
  [[nodiscard]] Rows around(int number) {
    const int lines = lineCount();
    return {line((number + lines - 1) % lines), line(number), line((number + 1) % lines), number == 0,
            number == lines - 1};
  }

  // Fills a line from read(row, col), which gives four columns.
  template <class Read>
  void pack(int number, const Read& read) {
    Floats* const values = line(number);
    const int rows[] = {rowOf(number, 0), rowOf(number, 1), rowOf(number, 2), rowOf(number, 3)};
    for (int col = 0, side = side_; col < side; col += lanes) {
      const auto columns =
          transposed(read(rows[0], col), read(rows[1], col), read(rows[2], col), read(rows[3], col));
      for (int i = 0; i < lanes; ++i) values[col + i] = columns[i];
    }
  }

  // There and back multiplies by the side.
  void transform(int number, bool toWaves);

  // Radians a cell.
  [[nodiscard]] double wavenumber(int element) const;

 private:
  struct Plan;
  int side_;
  int stride_;
  std::unique_ptr<Plan> plan_;
  std::vector<Floats> values_;
};

}  // namespace nullwell
