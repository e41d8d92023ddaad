#include "support/crew.hpp"

#ifdef NULLWELL_THREADS
#include <algorithm>
#include <atomic>
#include <exception>
#include <taskflow/taskflow.hpp>
#endif

namespace nullwell {

#ifdef NULLWELL_THREADS

struct Crew::Helpers {
  explicit Helpers(int count) : executor(count) {}

  // Members draw tasks from one counter, so a dense band holds up nobody but its own taker.
  void share(int members, int tasks, const std::function<void(int, int)>& work) {
    std::atomic<int> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto join = [&](int member) {
      try {
        for (int task = next++; task < tasks; task = next++) work(task, member);
      } catch (...) {
        if (!failed.test_and_set()) failure = std::current_exception();
      }
    };
    for (int member = 1; member < members; ++member) executor.silent_async([&, member] { join(member); });
    join(0);
    executor.wait_for_all();
    if (failure) std::rethrow_exception(failure);
  }

  tf::Executor executor;
};

Crew::Crew(int threads) : helpers_(threads > 1 ? new Helpers(threads - 1) : nullptr), size_(threads) {}

#else

struct Crew::Helpers {
  void share(int /*members*/, int /*tasks*/, const std::function<void(int, int)>& /*work*/) {}
};

Crew::Crew(int /*threads*/) {}

#endif

Crew::~Crew() = default;

void Crew::forEach(int tasks, const std::function<void(int task, int member)>& work) {
  stopwatch.time("shared", [&] {
    if (helpers_ && tasks > 1) {
      helpers_->share(std::min(size_, tasks), tasks, work);
    } else {
      for (int task = 0; task < tasks; ++task) work(task, 0);
    }
  });
}

}  // namespace nullwell
