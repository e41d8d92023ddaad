#include "snapshot.hpp"

#include <xxhash.h>

#include "universe/describe.hpp"

namespace nullwell {

using emscripten::val;

namespace {

struct Label {
  uint64_t address;
  uint32_t physics, length;

  bool operator==(const Label&) const = default;
};

Label labelFor(const Universe& universe, uint32_t length) {
  Json address;
  addAddress(address, universe.address());
  const std::string text = address.dump();
  return {XXH64(text.data(), text.size(), 0), physicsVersion, length};
}

class Copier : public Archive {
 public:
  enum class Way { nowhere, out, in };

  Copier(Way way, val snapshot) : way_(way), snapshot_(std::move(snapshot)) {}

  void bytes(std::span<std::byte> data) override {
    const uint32_t end = offset + data.size();
    if (way_ == Way::out) snapshot_.call<void>("set", viewOf(data), offset);
    if (way_ == Way::in) viewOf(data).call<void>("set", snapshot_.call<val>("subarray", offset, end));
    offset = end;
  }

  uint32_t offset = 0;

 private:
  Way way_;
  val snapshot_;
};

}  // namespace

val viewOf(std::span<const std::byte> bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data())));
}

val takeSnapshot(Universe& universe) {
  Copier measure(Copier::Way::nowhere, val());
  universe.archive(measure);
  Label label = labelFor(universe, sizeof label + measure.offset);
  val snapshot = val::global("Uint8Array").new_(label.length);
  Copier copier(Copier::Way::out, snapshot);
  copier.value(label);
  universe.archive(copier);
  return snapshot;
}

void restoreSnapshot(Universe& universe, const val& snapshot) {
  Label label{};
  Copier copier(Copier::Way::in, snapshot);
  const bool isBytes = snapshot.instanceof(val::global("Uint8Array"));
  if (isBytes) copier.value(label);
  if (!isBytes || label != labelFor(universe, snapshot["length"].as<uint32_t>())) {
    throw InputError("This is not a whole snapshot of this universe, from this release.");
  }
  universe.archive(copier);
}

}  // namespace nullwell
