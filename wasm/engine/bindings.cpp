#include <emscripten/bind.h>
#include <emscripten/val.h>
#include <unistd.h>

#include <new>

#include "snapshot.hpp"
#include "universe/describe.hpp"
#include "universe/universe.hpp"

namespace nullwell {

namespace {

using emscripten::val;

// JavaScript gets an ordinary Error, with a name by which to tell the user's fault from the device's.
template <class Work>
auto guarded(const Work& work) {
  val error;
  try {
    return work();
  } catch (const InputError& refusal) {
    error = val::global("Error").new_(std::string(refusal.what()));
    error.set("name", "InputError");
  } catch (const std::bad_alloc&) {
    error = val::global("RangeError").new_(std::string("The universe ran out of memory."));
  }
  error.throw_();
}

template <auto method>
struct Guarded;
template <class Result, class... Arguments, Result (Universe::*method)(Arguments...) const>
struct Guarded<method> {
  static Result call(const Universe& universe, Arguments... arguments) {
    return guarded([&] { return (universe.*method)(arguments...); });
  }
};

// `options` holds UTF-8 bytes, or nothing, under each name.
Universe* create(const val& options, int defaultSide) {
  return guarded([&] {
    const auto text = [&](const char* name) {
      return options.hasOwnProperty(name) ? std::optional(options[name].as<std::string>()) : std::nullopt;
    };
    const Address address = resolveAddress({text("seed"), text("level"), text("side"), text("spin"),
                                            text("rule"), text("pattern"), defaultSide});
    const int threads = parseThreads(*text("threads"));
    return new Universe(address, threads);
  });
}

std::string about(const Universe& universe) {
  Json address, notices = Json::array();
  addAddress(address, universe.address());
  for (const std::string& notice : universe.address().notices) notices.push_back(notice);
  return object(
             {{"address", std::move(address)}, {"notices", std::move(notices)}, {"physics", physicsVersion}})
      .dump();
}

void step(Universe& universe, int steps) {
  guarded([&] {
    for (int i = 0; i < steps && universe.phase() != Phase::ended; ++i) universe.step();
  });
}

val frame(Universe& universe, int points) {
  return guarded([&] { return viewOf(universe.frame(points)); });
}

void restore(Universe& universe, const val& bytes) {
  guarded([&] { restoreSnapshot(universe, bytes); });
}

int phase(const Universe& universe) { return static_cast<int>(universe.phase()); }

// The allocator never gives memory back, so this is the most that has been in use.
uintptr_t heapTop() { return reinterpret_cast<uintptr_t>(sbrk(0)); }

}  // namespace

EMSCRIPTEN_BINDINGS(nullwell) {
  emscripten::function("heapTop", &heapTop);
  emscripten::class_<Universe>("Universe")
      .constructor(&create, emscripten::allow_raw_pointers())
      .function("about", &about)
      .function("step", &step)
      .function("profile", &Universe::profile)
      .function("phase", &phase)
      .function("moment", &Universe::moment)
      .function("record", &Guarded<&Universe::record>::call)
      .function("status", &Guarded<&Universe::status>::call)
      .function("finds", &Guarded<&Universe::finds>::call)
      .function("events", &Guarded<&Universe::events>::call)
      .function("wells", &Guarded<&Universe::wells>::call)
      .function("children", &Guarded<&Universe::children>::call)
      .function("body", &Guarded<&Universe::body>::call)
      .function("well", &Guarded<&Universe::well>::call)
      .function("galaxy", &Guarded<&Universe::galaxy>::call)
      .function("pick", &Guarded<&Universe::pick>::call)
      .function("fieldRle", &Guarded<&Universe::fieldRle>::call)
      .function("cellsIn", &Universe::cellsIn)
      .function("frame", &frame)
      .function("snapshot", &takeSnapshot)
      .function("restore", &restore);
}

}  // namespace nullwell
