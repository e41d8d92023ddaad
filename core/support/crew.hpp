#pragma once

#include <functional>
#include <memory>

#include "support/stopwatch.hpp"

namespace nullwell {

// The threads of one universe, the caller's among them.
class Crew {
 public:
  using Work = std::function<void(int task, int member)>;

  explicit Crew(int threads = 1);
  ~Crew();

  [[nodiscard]] int size() const { return size_; }

  // Calls work(task, member) for each task below `tasks`, in any order, and returns when all are done.
  // `member`, below size(), is for picking scratch memory: results must not depend on it.
  // Each member starts on its own stretch of the tasks, so where tasks go down the rows, every stage of a
  // step finds its rows in the same core's cache.
  void forEach(int tasks, const Work& work);

  // Times all of forEach as the stage "shared": whatever else a step spends is serial.
  Stopwatch stopwatch;

 private:
  struct Helpers;
  std::unique_ptr<Helpers> helpers_;
  int size_ = 1;
};

}  // namespace nullwell
