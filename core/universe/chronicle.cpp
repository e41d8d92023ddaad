#include "universe/chronicle.hpp"

namespace nullwell {

namespace {

Entry about(Entry::Kind kind, const Well& subject) {
  return {.kind = kind,
          .subject = subject.planets,
          .well = subject.id,
          .cause = subject.cause,
          .motion = subject,
          .mass = static_cast<float>(subject.mass),
          .spin = static_cast<float>(subject.spin)};
}

Entry about(Entry::Kind kind, const StarNews& star) {
  return {.kind = kind, .motion = {star.at}, .mass = star.suns};
}

}  // namespace

void Chronicle::date(int moment, int flip) {
  moment_ = moment;
  flip_ = flip;
}

void Chronicle::add(Entry entry) {
  using enum Entry::Kind;
  entry.moment = moment_;
  entry.flip = flip_;
  if (entry.isFind()) entry.find = count(Entry::Kind::state) + count(planet) + count(system) + count(well);
  if (entry.kind == planet || entry.kind == system) entry.announced = count(entry.kind) == 0 ? 1 : 0;
  ++counts_[static_cast<int>(entry.kind)];
  entries_.push_back(entry);
}

void Chronicle::addStates(std::vector<StateFind>& found) {
  for (StateFind& find : found) {
    add({.kind = Entry::Kind::state, .subject = static_cast<uint32_t>(states_.size())});
    states_.push_back(std::move(find));
  }
}

void Chronicle::addMatter(const MatterAge& matter, const MatterAge::News& news) {
  using enum Entry::Kind;
  if (const auto& star = matter.stars.firstBornThisStep(); star && count(firstStar) == 0)
    add(about(firstStar, *star));
  for (const StarNews& star : matter.stars.deaths()) {
    if (count(firstSupernova) > 0) break;
    if (star.death.explodes()) add(about(firstSupernova, star));
  }
  for (const Well& born : news.wellsBorn) add(about(well, born));
  for (const auto& [body, orbit] : news.orbits->planets) {
    add({.kind = planet,
         .subject = body->id,
         .well = orbit.well->id,
         .motion = *body,
         .mass = body->mass,
         .spin = matter.bodies.record(body->id).spin,
         .orbit = static_cast<float>(orbit.distance),
         .hillRadius = static_cast<float>(orbit.hillRadius(body->mass)),
         .speed = static_cast<float>(orbit.speed)});
  }
  for (const Well* holder : news.orbits->systems) add(about(system, *holder));
  for (const Well* holder : news.orbits->greatSystems) add(about(greatSystem, *holder));
}

void Chronicle::archive(Archive& archive) {
  archive.array(entries_);
  archive.value(counts_);
  states_.resize(count(Entry::Kind::state));
  for (StateFind& find : states_) find.archive(archive);
}

}  // namespace nullwell
