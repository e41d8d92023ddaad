#include "core/states/movie.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>
#include <set>
#include <tuple>

namespace nullwell::testing {

Finds watchCarried(Family family, int side, const Movie& movie, int row, int carriedAt, int flips) {
  const auto fieldAt = [&](int flip) {
    Cells cells(side);
    for (int place = 0; place < side * side; ++place) {
      const Cell cell = movie(flip, place / side, place % side);
      if (cell != Cell::null) cells.set(place / side, place % side, cell);
    }
    return Field(cells, stillRule, flip);
  };
  Scanner scanner(fieldAt(0));
  Crew crew;
  Finds finds;
  for (int flip = 1; flip <= flips; ++flip) {
    if (flip == carriedAt) scanner.noteCarried(row);
    scanner.observe(fieldAt(flip), crew, finds);
  }
  return only(family, finds);
}

Finds watch(Family family, int side, const Movie& movie, int flips) {
  const auto uncarried = [&](const Movie& shown) { return watchCarried(family, side, shown, 0, -1, flips); };
  Finds finds = uncarried(movie);
  const int last = side - 1;
  CHECK(sameSpecies(finds, uncarried([&](int flip, int row, int col) {
                      return movie(flip, (row + 1) & last, (col + 3) & last);
                    })));
  CHECK(sameSpecies(finds, uncarried([&](int flip, int row, int col) {
                      return movie(flip, (col + 2) & last, (4 - row) & last);
                    })));
  return finds;
}

Finds live(Field field, int flips, int threads) {
  Scanner scanner(field);
  Crew crew(threads);
  Finds finds;
  while (field.flips() < flips) {
    field.flip();
    scanner.observe(field, crew, finds);
  }
  return finds;
}

Finds only(Family family, Finds finds) {
  std::erase_if(finds, [&](const StateFind& find) { return find.family != family; });
  return finds;
}

bool sameSpecies(const Finds& some, const Finds& others) {
  const auto facts = [](const StateFind& find) {
    return std::tuple(find.family, find.signature, find.tier, find.flip, find.cells, find.period);
  };
  return std::ranges::equal(some, others, {}, facts, facts);
}

bool isOne(const Finds& finds, std::string_view species) {
  return finds.size() == 1 && finds[0].signature == speciesSignature(familyName(finds[0].family), species);
}

int distinctPatches(const Cells& cells) {
  std::set<int> patches;
  for (int row = 0; row < cells.side(); ++row) {
    for (int col = 0; col < cells.side(); ++col) {
      if (cells.at(row, col) == Cell::null) continue;
      int patch = 0;
      for (int place = 0; place < 9; ++place) {
        patch = 3 * patch + static_cast<int>(cells.at(row - 1 + place / 3, col - 1 + place % 3));
      }
      patches.insert(patch);
    }
  }
  return static_cast<int>(patches.size());
}

Cells blockWithPatches(int side, int patches) {
  std::mt19937 random(patches);
  Cells cells(side);
  while (distinctPatches(cells) != patches) {
    const unsigned darkShare = random() % 50;
    for (int place = 0; place < 64; ++place)
      cells.set(place / 8, place % 8, random() % 100 < darkShare ? Cell::dark : Cell::lit);
  }
  return cells;
}

}  // namespace nullwell::testing
