#include "universe/matter_age.hpp"

#include <algorithm>
#include <ranges>

#include "support/maths.hpp"
#include "wells/births.hpp"
#include "wells/falls.hpp"
#include "wells/pulls.hpp"

namespace nullwell {

namespace {

// A step of the largest universe has thousands, which would only wash the scene out.
constexpr int supernovaeShown = 128;
// Neighbouring tiles of Data Matter read the same part of the mesh.
constexpr int tilesPerTask = 4;

}  // namespace

MatterAge::News MatterAge::step(Stopwatch& stopwatch) {
  const Step step = clock.advance(laws);
  News news{};
  flashes.clear();
  if (!weighed_) weighAll();
  stopwatch.time("solve the mesh", [&] { mesh_.solve(4 * maths::pi * step.dilutedG * step.kick, crew_); });
  stopwatch.time("kick; drift and weigh Data Matter",
                 [&] { kickAll(static_cast<float>(step.drag), step.length); });
  stopwatch.time("wells", [&] { workWells(step); });
  stopwatch.time("drift, sort, mergers and clouds", [&] { driftMergeAndCool(step); });
  stopwatch.time("deaths of stars", [&] { ageStars(step); });
  stopwatch.time("births of wells", [&] { news.wellsBorn = bearWells(step); });
  stopwatch.time("planets; weigh bodies", [&] { news.orbits = &findPlanetsAndWeigh(step); });
  return news;
}

std::vector<Body> novaLattice(const Laws& laws) {
  const Torus torus(laws.side);
  const double spacing = static_cast<double>(laws.side) / laws.lattice;
  std::vector<Body> bodies;
  bodies.reserve(wholeBatches(laws.lattice * laws.lattice));
  for (int row = 0; row < laws.lattice; ++row) {
    for (int col = 0; col < laws.lattice; ++col) {
      bodies.push_back({{torus.point(Vector(col + 0.5, row + 0.5) * spacing)}, 1, 1});
    }
  }
  return bodies;
}

MatterAge::MatterAge(const Laws& universeLaws, const Random& random, std::vector<Body> startBodies,
                     Crew& crew)
    : laws(universeLaws),
      clock(laws),
      dataMatter(laws),
      bodies(laws.side, std::move(startBodies)),
      clouds(laws, crew.size()),
      stars(laws, random, bodies.bands()),
      wells(laws.side),
      planets(laws.side, bodies.bands()),
      crew_(crew),
      mesh_(laws, crew.size()),
      mergerLogs_(bodies.bands() + 1) {}

void MatterAge::ripple(std::span<const float> contrast) {
  // The growing mode has moved matter by its velocity times 3t/2.
  const double flips = 1.5 * clock.now();
  mesh_.addDensity(contrast);
  mesh_.solve(1 / flips, crew_);
  kickAll(0, flips);
  bodies.driftAndSort(flips, crew_, [](auto...) {});
}

// A step leaves the mesh weighed for the next, so this is only for the first, and after an archive.
void MatterAge::weighAll() {
  mesh_.clear();
  crew_.forEach(dataMatter.chunks() + bodies.bands(), [&](int task, int member) {
    Scales scales = mesh_.scales(member);
    if (task < dataMatter.chunks()) return dataMatter.weigh(task, scales);
    bodies.weigh(task - dataMatter.chunks(), scales);
  });
  Scales scales = mesh_.scales(0);
  wells.weigh(scales);
}

// Nothing else acts on Data Matter, so it drifts at once, and is weighed for the next step while at hand.
void MatterAge::kickAll(float drag, double flips) {
  const Kicks kicks = mesh_.kicks();
  const int tasks = (dataMatter.chunks() + tilesPerTask - 1) / tilesPerTask;
  crew_.forEach(tasks, [&](int task, int member) {
    const auto shareOf = [=](int chunks) {
      return std::views::iota(task * chunks / tasks, (task + 1) * chunks / tasks);
    };
    mesh_.warm(task + tasks * driftedRows / laws.side, tasks, member);
    Scales scales = mesh_.scales(member);
    for (const int tile : shareOf(dataMatter.chunks())) {
      dataMatter.kickAndDrift(tile, kicks, drag, flips);
      dataMatter.weigh(tile, scales);
    }
    for (const int chunk : shareOf(bodies.chunks())) bodies.kick(chunk, kicks, drag);
    if (task == 0) wells.kick(kicks, drag);
  });
}

void MatterAge::workWells(const Step& step) {
  const std::span<Well> all = wells.all();
  fastestPulled_.resize(all.size());
  wells.forEachApart(pullReach, crew_, [&](Well& well) {
    applyFriction(well, bodies, step);
    fastestPulled_[&well - all.data()] = pullAndDragBodies(well, bodies, step);
  });

  float fastest = bodies.fastest();
  for (const float speed : fastestPulled_) fastest = std::max(fastest, speed);
  double reach = 0;
  for (const Well& well : all) reach = std::max(reach, feedingReach(well, laws, step, fastest));
  wells.forEachApart(reach, crew_, [&](Well& well) { feed(well, bodies, laws, step, fastest); });

  for (const Well& well : wells.driftAndMerge(step)) flash(well.at, FrameFlash::wellMerger, well.mass);
}

void MatterAge::driftMergeAndCool(const Step& step) {
  for (MergerLog& log : mergerLogs_) log.clear();
  bodies.driftAndSort(step.length, crew_, [&](int band, int member, std::span<const Cellmates> cellmates) {
    mergeBodies(bodies, cellmates, step.dilutedG, mergerLogs_[band]);
    clouds.evolve(band, member, bodies, stars, step);
  });
  MergerLog& all = mergerLogs_.back();
  for (int band = 0; band < bodies.bands(); ++band) all.add(mergerLogs_[band]);
  mergers += all.count();
  for (const Merger& merger : all.heaviestFirst()) flash(merger.at, FrameFlash::merger, merger.mass);
}

void MatterAge::ageStars(const Step& step) {
  stars.age(bodies, step);
  const size_t stride = stars.deaths().size() / supernovaeShown + 1;
  for (const StarNews& star : stars.deaths()) {
    if (!star.death.explodes() || supernovae++ % stride != 0) continue;
    flash(star.at,
          star.death.kind == Death::pairInstability ? FrameFlash::pairInstability : FrameFlash::supernova,
          star.suns);
  }
}

std::span<const Well> MatterAge::bearWells(const Step& step) {
  const size_t before = wells.all().size();
  Births births(laws, step, clouds, bodies, wells);
  births.byHoopTest();
  births.byDirectCollapse(crew_);
  births.ofDyingStars(stars.deaths());
  const std::span<const Well> born = wells.all().subspan(before);
  for (const Well& well : born) flash(well.at, FrameFlash::wellBirth, well.mass);
  return born;
}

const Planets::News& MatterAge::findPlanetsAndWeigh(const Step& step) {
  planets.prepare(wells, step.dilutedG);
  crew_.forEach(1 + bodies.bands(), [&](int task, int member) {
    Scales scales = mesh_.scales(member);
    if (task == 0) return wells.weigh(scales);
    bodies.weigh(task - 1, scales);
    planets.watch(task - 1, bodies, wells, step.dilutedG);
  });
  weighed_ = true;
  return planets.report(wells);
}

void MatterAge::flash(Point at, FrameFlash::Kind kind, double mass) {
  flashes.push_back({at.x, at.y, kind, static_cast<float>(mass)});
}

void MatterAge::archive(Archive& archive) {
  weighed_ = false;  // it may put other matter in place of what is on the mesh
  archive.value(clock);
  dataMatter.archive(archive);
  bodies.archive(archive);
  stars.archive(archive);
  wells.archive(archive);
  planets.archive(archive);
  archive.array(flashes);
  archive.value(mergers);
  archive.value(supernovae);
}

}  // namespace nullwell
