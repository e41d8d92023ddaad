#include "support/crew.hpp"

#ifdef NULLWELL_THREADS
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>
#endif

namespace nullwell {

#ifdef NULLWELL_THREADS

// On the standard library alone: Taskflow brings iostreams, a quarter of all that the page may download.
struct Crew::Helpers {
  explicit Helpers(int members) {
    for (int member = 1; member < members; ++member) {
      threads.emplace_back([this, member] {
        while (!dismissed) {
          takeTasks(member);
          await([&] { return unclaimed > 0 || dismissed; });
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
    tasks = count;
    unfinished = count;
    unclaimed = count;
    wake();
    takeTasks(0);
    await([&] { return unfinished == 0; });
    if (failure) std::rethrow_exception(std::exchange(failure, nullptr));
  }

  void takeTasks(int member) {
    for (int left = unclaimed; left > 0;) {
      if (!unclaimed.compare_exchange_weak(left, left - 1)) continue;
      try {
        (*work)(tasks - left, member);
      } catch (...) {
        const std::scoped_lock lock(mutex);
        failure = std::current_exception();
      }
      if (--unfinished == 0) wake();
      left = unclaimed;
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
  int tasks = 0;
  std::atomic<int> unclaimed = 0, unfinished = 0;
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
