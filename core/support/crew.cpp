#include "support/crew.hpp"

#ifdef NULLWELL_THREADS
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>
#endif

namespace nullwell {

#ifdef NULLWELL_THREADS

// On the standard library alone: Taskflow brings iostreams, a quarter of all that the page may download.
struct Crew::Helpers {
  // The tasks of a member's own stretch that nobody has claimed. Each fills a cache line.
  struct alignas(64) Stretch {
    struct alignas(8) Range {
      int first, end;
    };

    // The owner works from the front, and others from the back.
    std::optional<int> claim(bool own) {
      for (Range left = range; left.first < left.end;) {
        const Range rest = own ? Range{left.first + 1, left.end} : Range{left.first, left.end - 1};
        if (range.compare_exchange_weak(left, rest)) return own ? left.first : rest.end;
      }
      return std::nullopt;
    }

    std::atomic<Range> range{};
  };

  explicit Helpers(int members) : stretches(members) {
    for (int member = 1; member < members; ++member) {
      threads.emplace_back([this, member] {
        while (!dismissed) {
          const unsigned seen = jobs;
          takeTasks(member);
          await([&] { return jobs != seen || dismissed; });
        }
      });
    }
  }

  ~Helpers() {
    dismissed = true;
    wake();
    for (std::thread& thread : threads) thread.join();
  }

  // It waits for the tasks, not for the helpers, so one that is slow to wake holds nothing up.
  void share(int count, const Work& job) {
    work = &job;
    unfinished = count;
    const auto members = static_cast<int>(stretches.size());
    for (int member = 0; member < members; ++member)
      stretches[member].range = {count * member / members, count * (member + 1) / members};
    ++jobs;
    wake();
    takeTasks(0);
    await([&] { return unfinished == 0; });
    if (failure) std::rethrow_exception(std::exchange(failure, nullptr));
  }

  void takeTasks(int member) {
    for (size_t i = 0; i < stretches.size(); ++i) {
      Stretch& stretch = stretches[(member + i) % stretches.size()];
      int done = 0;
      for (; const auto task = stretch.claim(i == 0); ++done) {
        try {
          (*work)(*task, member);
        } catch (...) {
          const std::scoped_lock lock(mutex);
          failure = std::current_exception();
        }
      }
      if (done > 0 && unfinished.fetch_sub(done) == done) wake();
    }
  }

  // The next stage of a step usually comes sooner than a sleeper could be woken for it.
  template <class Condition>
  void await(const Condition& holds) {
    constexpr int spins = 200'000;  // about 0.1 ms
    for (int i = 0; i < spins; ++i) {
      if (holds()) return;
    }
    std::unique_lock lock(mutex);
    changed.wait(lock, holds);
  }

  void wake() {
    const std::scoped_lock lock(mutex);
    changed.notify_all();
  }

  const Work* work = nullptr;
  std::vector<Stretch> stretches;
  std::atomic<unsigned> jobs = 0;
  std::atomic<int> unfinished = 0;
  std::atomic<bool> dismissed = false;
  std::exception_ptr failure;
  std::mutex mutex;
  std::condition_variable changed;
  std::vector<std::thread> threads;
};

Crew::Crew(int threads)
    : helpers_(threads > 1 ? std::make_unique<Helpers>(threads) : nullptr), size_(threads) {}

#else

struct Crew::Helpers {};

Crew::Crew(int /*threads*/) {}

#endif

Crew::~Crew() = default;

void Crew::forEach(int tasks, const Work& work) {
  stopwatch.time("shared", [&] {
#ifdef NULLWELL_THREADS
    if (helpers_ && tasks > 1) return helpers_->share(tasks, work);
#endif
    for (int task = 0; task < tasks; ++task) work(task, 0);
  });
}

}  // namespace nullwell
