#include "common/workers.hpp"

#include <algorithm>
#include <atomic>
#include <taskflow/taskflow.hpp>
#include <thread>

namespace nullwell::cli {

int allCores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

struct Workers::Pool {
  explicit Pool(int threads) : executor(threads) {}

  std::atomic<bool> closed = false;
  tf::Executor executor;
};

Workers::Workers(int threads) : pool_(std::make_unique<Pool>(threads)) {}

Workers::~Workers() { pool_->closed = true; }

void Workers::post(std::function<void()> job) {
  pool_->executor.silent_async([&closed = pool_->closed, job = std::move(job)] {
    if (!closed) job();
  });
}

}  // namespace nullwell::cli
