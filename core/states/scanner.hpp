#pragma once

#include <memory>
#include <vector>

#include "../field/field.hpp"
#include "../support/archive.hpp"
#include "../support/crew.hpp"
#include "state_find.hpp"

namespace nullwell {

// Watches a field, and reports each species of state once.
class Scanner {
 public:
  explicit Scanner(const Field& start);
  Scanner(Scanner&&) noexcept;
  Scanner& operator=(Scanner&&) noexcept;
  ~Scanner();

  // The frame drag has carried this row since the last observe.
  void noteCarried(int row);

  // Call after every flip, its drag and its drains. Scans when due, and appends the new species.
  void observe(const Field& field, Crew& crew, std::vector<StateFind>& found);

  void archive(Archive& archive);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace nullwell
