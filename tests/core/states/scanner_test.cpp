#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <set>

#include "core/field/drawing.hpp"
#include "core/states/movie.hpp"
#include "field/rule_table.hpp"
#include "field/start.hpp"

using namespace nullwell;
using namespace nullwell::testing;

namespace {

// Saves what it is shown until it is rewound, and then puts that back.
class Tape : public Archive {
 public:
  void bytes(std::span<std::byte> data) override {
    if (!cursor_) return void(saved_.insert(saved_.end(), data.begin(), data.end()));
    std::copy_n(saved_.begin() + *cursor_, data.size(), data.begin());
    *cursor_ += std::ssize(data);
  }
  void rewind() { cursor_ = 0; }

 private:
  std::vector<std::byte> saved_;
  std::optional<ptrdiff_t> cursor_;
};

struct Watched {
  explicit Watched(const Field& start) : field(start), scanner(start) {}

  // One row is dragged now and then, so that the scanner has that to remember too.
  void runTo(int flips) {
    while (field.flips() < flips) {
      field.flip();
      if (field.flips() % 60 == 0) {
        field.carryRow(20, 1);
        scanner.noteCarried(20);
      }
      scanner.observe(field, crew, finds);
    }
  }

  void archive(Archive& archive) {
    field.archive(archive);
    scanner.archive(archive);
    auto count = static_cast<uint32_t>(finds.size());
    archive.value(count);
    finds.resize(count);
    for (StateFind& find : finds) find.archive(archive);
  }

  Field field;
  Scanner scanner;
  Crew crew;
  Finds finds;
};

}  // namespace

TEST_CASE("a signature is the FNV-1a of family and species") {
  CHECK(speciesSignature("soliton", "shape=1") == 0x9b9dcbae9b49a476);
}

TEST_CASE("a find carries its last 8 frames, with a margin, oldest first") {
  const Finds finds = live(Field(drawn(16, "ox/oo", 15, 15), lifeRule), 512);
  REQUIRE(finds.size() == 1);
  CHECK((finds[0].top == 15 && finds[0].left == 15 && finds[0].rows == 2 && finds[0].cols == 2));
  CHECK(finds[0].frames[0] == "..../.xo./.xx./....");
  CHECK(finds[0].frames[7] == "..../.ox./.oo./....");
}

TEST_CASE("finds do not change when a start is moved over the edges, turned or mirrored") {
  const int side = GENERATE(16, 64);
  for (const RuleRow& row : ruleTable) {
    CAPTURE(side, row.name);
    const Field start = startField(Random(row.name), side, row.rule);
    Cells turned(side), mirrored(side);
    for (int place = 0; place < side * side; ++place) {
      const int r = place / side, c = place % side;
      turned.set(c + 29, 2 - r, start.cells().at(r, c));
      mirrored.set(r + 37, 27 - c, start.cells().at(r, c));
    }
    const Finds finds = live(start, 256);
    CHECK(sameSpecies(finds, live(Field(turned, row.rule), 256)));
    CHECK(sameSpecies(finds, live(Field(mirrored, row.rule), 256)));
  }
}

TEST_CASE("each species is reported once, within the field, and alike by any number of threads") {
  const Field start = startField(Random("crew"), 256, parseRule(GENERATE("Tides", "Tartan", "Life")));
  const Finds finds = live(start, 160);
  REQUIRE_FALSE(finds.empty());
  CHECK(finds == live(start, 160, 2));
  CHECK(finds == live(start, 160, 16));
  std::set<uint64_t> species;
  for (const StateFind& find : finds) {
    CHECK(species.insert(find.signature).second);
    CHECK(
        std::ranges::all_of(std::array{find.row, find.col, find.top, find.left, find.rows - 1, find.cols - 1},
                            [](int place) { return place >= 0 && place < 256; }));
    CHECK(find.frames[0].size() < size_t{32} * 33);
  }
}

TEST_CASE("a restored scanner goes on as an unbroken one, whatever it held before") {
  const int savedAt = GENERATE(0, 20, 47, 48, 70, 127), usedUntil = GENERATE(0, 200);
  const Field start = startField(Random("tape"), 64, parseRule("Tides"));
  Watched unbroken(start), restored(start);
  unbroken.runTo(savedAt);
  Tape tape;
  unbroken.archive(tape);
  restored.runTo(usedUntil);
  tape.rewind();
  restored.archive(tape);
  unbroken.runTo(320);
  restored.runTo(320);
  REQUIRE(unbroken.finds.back().flip > 127);
  CHECK(restored.finds == unbroken.finds);
  CHECK(restored.field.cells() == unbroken.field.cells());
}

TEST_CASE("plain seeds show all thirteen families, at the expected shares", "[survey]") {
  // Percent of universes, in the order of Family, from a separately written prototype.
  const auto [side, seeds, shares] = GENERATE(table<int, int, std::array<double, 13>>({
      {64, 2000, {31, 87, 37, 36, 28, 27, 2.9, 13, 7.5, 11, 4.5, 3.1, 1.0}},
      {256, 500, {38, 92, 75, 45, 46, 45, 13, 21, 12, 19, 5.5, 1.2, 1.1}},
  }));
  std::array<int, 13> universes{};
  for (int seed = 0; seed < seeds; ++seed) {
    const Random random("share " + std::to_string(seed));
    std::set<Family> families;
    for (const StateFind& find : live(startField(random, side, drawRule(random, side)), 512))
      families.insert(find.family);
    for (const Family family : families) ++universes[static_cast<size_t>(family)];
  }
  for (size_t family = 0; family < shares.size(); ++family) {
    CAPTURE(side, familyName(static_cast<Family>(family)), universes[family]);
    const double share = shares[family] / 100, spread = std::sqrt(seeds * share * (1 - share));
    CHECK(universes[family] > 0);
    // The prototype's figures are samples of about this size too.
    CHECK(std::abs(universes[family] - seeds * share) < 3 * std::sqrt(2.0) * spread);
  }
}
