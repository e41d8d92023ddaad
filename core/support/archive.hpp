#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace nullwell {

// One walk over the state serves the hash, snapshots and restores: an archive reads the bytes that it
// is shown, or overwrites them. They must be the same bytes on every target, so archived types have no
// padding, pointers or size_t.
class Archive {
 public:
  virtual ~Archive() = default;
  virtual void bytes(std::span<std::byte> data) = 0;

  template <class T>
    requires std::is_trivially_copyable_v<T>
  void value(T& item) {
    bytes(std::as_writable_bytes(std::span(&item, 1)));
  }

  template <class T>
    requires std::is_trivially_copyable_v<T>
  void array(std::vector<T>& items) {
    auto count = static_cast<uint32_t>(items.size());
    value(count);
    items.resize(count);
    bytes(std::as_writable_bytes(std::span(items)));
  }
};

}  // namespace nullwell
