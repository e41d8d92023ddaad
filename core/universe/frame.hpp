#pragma once

// A frame is all that the view needs to draw one moment: a header and flat arrays, in one buffer that
// JavaScript passes along unread. x runs along columns and y down rows, both in 2^-32 of the side.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace nullwell {

enum class Phase : uint32_t { data, matter, ended };

// How far something drifted in the frame's step. Drift is straight, so the view gets any instant of
// the step by going back a share of this, and need not match two frames up.
struct FrameDrift {
  static constexpr float perCell = 4096;
  int16_t x, y;
};

struct FrameBody {
  enum Flag : uint8_t { planet = 1, clockwise = 2, metalFree = 4 };
  static constexpr float hottestPerOctave = 20;

  uint32_t x, y;
  FrameDrift drift;
  uint32_t id;
  float mass;         // cells
  uint8_t starShare;  // of its mass, in 255ths, rounded up
  uint8_t hottest;    // its heaviest living star has 2^(hottest / hottestPerOctave - 4) Suns; 0 for none
  uint8_t mergers;    // how many it has been through, modulo 256
  uint8_t flags;      // clockwise: it spins from +x toward +y. metalFree: so is its heaviest star
};

// In the row-major order of a square lattice, by where each started: neighbours make up a folded sheet.
struct FrameDataMatter {
  uint16_t x, y;  // the upper halves
  FrameDrift drift;
};

struct FrameWell {
  uint32_t x, y;
  FrameDrift drift;
  uint32_t id;
  float mass;           // cells
  float spin;           // -0.998 to 0.998; positive from +x toward +y
  float shine;          // cells of mass swallowed lately
  float horizon;        // 2 G_R M / c^2, cells
  float captureRadius;  // 2 G_F M / c^2, cells
};

// Something sudden that happened in the frame's step.
struct FrameFlash {
  enum Kind : uint32_t { merger, supernova, pairInstability, wellBirth, wellMerger };

  uint32_t x, y;
  Kind kind;
  float mass;  // Suns for the two kinds of supernova, else cells
};

struct FrameHeader {
  uint32_t side;
  Phase phase;
  uint32_t moment;  // steps since the start: the Nova is at 512
  uint32_t flip;
  float time;        // flips since the Nova; 0 before it
  float life;        // flips from the Nova to the Rupture
  float stepLength;  // flips that the frame's step lasted
  float dilutedG;    // G_F gk
  // A frame of a large universe holds every heavy body and planet, and a sample of the rest, by id.
  float sampledBelow;    // cells of mass
  float sampleWeight;    // how many bodies each light one stands for
  float dataMatterMass;  // cells of mass that each Data Matter point stands for
  uint32_t dataMatterCount, wellCount, flashCount, bodyCount;
};

// The arrays of a frame, found from its header. Byte is std::byte, const for readers.
template <class Byte>
struct FrameLayout {
  template <class T>
  using Array = std::span<std::conditional_t<std::is_const_v<Byte>, const T, T>>;

  // A plane has one bit a cell, row by row; column c is bit c % 32 of its row's word c / 32.
  static constexpr uint32_t planeWords(uint32_t side) { return side * std::max(side / 32, 1U); }

  static constexpr size_t bytesFor(const FrameHeader& counts) {
    return sizeof counts + 2 * sizeof(uint32_t) * planeWords(counts.side) +
           counts.dataMatterCount * sizeof(FrameDataMatter) + counts.wellCount * sizeof(FrameWell) +
           counts.flashCount * sizeof(FrameFlash) + counts.bodyCount * sizeof(FrameBody);
  }

  explicit FrameLayout(Byte* frame)
      : header(take<FrameHeader>(frame, 1)[0]),
        occupied(take<uint32_t>(frame, planeWords(header.side))),
        tone(take<uint32_t>(frame, planeWords(header.side))),
        dataMatter(take<FrameDataMatter>(frame, header.dataMatterCount)),
        wells(take<FrameWell>(frame, header.wellCount)),
        flashes(take<FrameFlash>(frame, header.flashCount)),
        bodies(take<FrameBody>(frame, header.bodyCount)) {}

  FrameHeader header;
  Array<uint32_t> occupied;
  Array<uint32_t> tone;  // of occupied cells: lit XOR the flip's parity, which a steady cell keeps
  Array<FrameDataMatter> dataMatter;
  Array<FrameWell> wells;
  Array<FrameFlash> flashes;
  Array<FrameBody> bodies;

 private:
  template <class T>
  static Array<T> take(Byte*& cursor, size_t count) {
    const Array<T> taken(reinterpret_cast<Array<T>::pointer>(cursor), count);
    cursor += taken.size_bytes();
    return taken;
  }
};

using Frame = FrameLayout<const std::byte>;

}  // namespace nullwell
