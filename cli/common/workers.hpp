#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>

namespace nullwell::cli {

int allCores();

// Threads for independent jobs. Jobs that have not begun when it is destroyed never do.
class Workers {
 public:
  explicit Workers(int threads);
  ~Workers();

  template <class Job>
  auto start(Job job) {
    auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
    auto result = task->get_future();
    post([task] { (*task)(); });
    return result;
  }

 private:
  void post(std::function<void()> job);

  struct Pool;
  std::unique_ptr<Pool> pool_;
};

// Does jobs on many threads, and hands each result to `take` on the caller's, in the order of the jobs.
template <class Result>
class InOrder {
 public:
  InOrder(int threads, std::function<void(Result)> take)
      : workers_(threads), mostPending_(threads * jobsAheadPerThread), take_(std::move(take)) {}

  void add(std::function<Result()> job) {
    if (pending_.size() == mostPending_) takeOldest();
    pending_.push_back(workers_.start(std::move(job)));
  }

  void finish() {
    while (!pending_.empty()) takeOldest();
  }

 private:
  // Enough that one slow job leaves no thread idle.
  static constexpr size_t jobsAheadPerThread = 8;

  void takeOldest() {
    take_(pending_.front().get());
    pending_.pop_front();
  }

  Workers workers_;
  size_t mostPending_;
  std::function<void(Result)> take_;
  std::deque<std::future<Result>> pending_;
};

}  // namespace nullwell::cli
