#include <algorithm>
#include "core/universe/lives.hpp"
#include "gravity/ripples.hpp"
#include "universe/matter_age.hpp"

using namespace nullwell;
using namespace nullwell::test;

namespace {

// Saves what it is shown until it is rewound, and then puts that back.
class Tape : public Archive {
 public:
  void bytes(std::span<std::byte> data) override {
    if (!playing_) return static_cast<void>(saved.insert(saved.end(), data.begin(), data.end()));
    std::copy_n(saved.data() + played_, data.size(), data.begin());
    played_ += data.size();
  }
  Tape& rewound() {
    playing_ = true;
    played_ = 0;
    return *this;
  }

  std::vector<std::byte> saved;

 private:
  bool playing_ = false;
  size_t played_ = 0;
};

// With a crew that a universe of this side would not call on.
std::vector<std::byte> matterAfterLife(int threads) {
  const Laws laws(128);
  const Random random("crew");
  Crew crew(threads);
  Stopwatch stopwatch;
  MatterAge matter(laws, random, novaLattice(laws), crew);
  matter.ripple(ripples(128, random, std::vector<float>(128 * 128), Imprint::field));
  while (!matter.clock.ended(laws)) matter.step(stopwatch);
  Tape tape;
  matter.archive(tape);
  return tape.saved;
}

}  // namespace

// A change that moves this hash changes histories: raise physicsVersion with it.
TEST_CASE("a history is that of its physics number") {
  CHECK(physicsVersion == 1);
  CHECK(parsed(livedOut(addressOf("golden", 64)).record())["hash"] == "d0134ebae3714b1d");
}

TEST_CASE("matter comes out the same, byte for byte, for any crew") {
  const auto alone = matterAfterLife(1);
  for (const int threads : {2, 3, 4}) CHECK(std::ranges::equal(matterAfterLife(threads), alone));
}

TEST_CASE("a universe that shares its work with threads has the same record") {
  Universe alone(addressOf("threads", 256), 1), shared(addressOf("threads", 256), 4);
  CHECK(runTo(alone, 600).record() == runTo(shared, 600).record());
}

TEST_CASE("a restored universe goes on as an unbroken one, and queries change nothing") {
  const Address address = addressOf("restore", 64);
  const auto [saved, then] =
      GENERATE(table<int, int>({{100, 650}, {512, 0}, {600, 30}, {600, 680}, {680, 520}}));
  Universe first(address), second(address);
  Tape tape;
  runTo(first, saved).archive(tape);
  runTo(second, then).archive(tape.rewound());
  CHECK(second.moment() == saved);
  CHECK(second.status() == first.status());
  CHECK(second.pick(30, 30, 9) == first.pick(30, 30, 9));
  CHECK(std::ranges::equal(second.frame(), first.frame()));
  const Universe unbroken = livedOut(address);
  CHECK(runTo(second, second.lastMoment()).record() == unbroken.record());
  CHECK(second.events(0) == unbroken.events(0));
}
