#include "stars/stars.hpp"

#include <algorithm>
#include <utility>

namespace nullwell {

Stars::Stars(const Laws& laws, const Random& random, int bands)
    : life_(laws.life), random_(random), stepEnds_{0}, nurseries_(bands) {
  for (Clock clock(laws); !clock.ended(laws);) stepEnds_.push_back(clock.advance(laws).end());
  calendar_.assign(stepEnds_.size(), none);
  // About twice the most that are waiting at once.
  lots_.reserve(static_cast<size_t>(laws.matter / 4));
}

void Stars::form(int band, Body& body, Bodies& bodies, double metalShare, const Step& step) {
  BodyRecord& record = bodies.record(body.id);
  float& pending = bodies.pending(body.id);
  Nursery& nursery = nurseries_[band];
  const auto share = static_cast<float>(metalShare);
  uint32_t born = 0;
  for (; std::min(pending, body.gas) >= lotMass * (born + 1); ++born) {
    const auto suns = static_cast<float>(
        starAt(random_.uniform(Purpose::starMass, body.id, born << 16 | step.number), share));
    if (const auto bright = brightClass(suns, share)) ++record.brightLots[*bright];
    if (!nursery.first) nursery.first = StarNews{body.at, suns};
    if (const auto span = lifetime(suns); span && step.end() + *span * life_ <= life_) {
      // At the soonest in the next step, so that every star is seen.
      const auto last =
          std::lower_bound(stepEnds_.begin() + step.number + 1, stepEnds_.end(), step.end() + *span * life_);
      nursery.mortal.emplace_back(Lot{body.id, suns, share, none}, last - stepEnds_.begin());
    }
  }
  const float metalsBefore = body.metals;
  body.metals = std::max(0.0F, static_cast<float>(body.metals - born * lotMass * share));
  record.lockedMetals += metalsBefore - body.metals;
  pending = static_cast<float>(pending - born * lotMass);
  record.lots += born;
  recountGas(body, record);
}

void Stars::schedule(Lot lot, uint32_t step) {
  lot.next = calendar_[step];
  if (free_ == none) {
    calendar_[step] = lots_.size();
    lots_.push_back(lot);
  } else {
    calendar_[step] = free_;
    free_ = std::exchange(lots_[free_], lot).next;
  }
}

void Stars::die(const Lot& lot, Bodies& bodies) {
  Body* const body = bodies.heirOf(lot.host);
  if (body == nullptr) return;
  BodyRecord& record = bodies.record(body->id);
  const Death death = deathOf(lot.suns, lot.metalShare);
  const double ejecta = lotMass * death.ejecta;
  body->metals = static_cast<float>(body->metals + death.metalsReturned(lotMass, lot.metalShare));
  record.lockedMetals = static_cast<float>(record.lockedMetals - ejecta * lot.metalShare);
  metalsMade_ += ejecta * death.newMetals;
  --record.lots;
  record.remnants = static_cast<float>(record.remnants + lotMass - ejecta);
  recountGas(*body, record);
  if (const auto bright = brightClass(lot.suns, lot.metalShare)) --record.brightLots[*bright];
  if (death.kind != Death::whiteDwarf) deaths_.push_back({body->at, lot.suns, death});
}

void Stars::age(Bodies& bodies, const Step& step) {
  firstBorn_.reset();
  for (Nursery& nursery : nurseries_) {
    for (const auto& [lot, last] : nursery.mortal) schedule(lot, last);
    nursery.mortal.clear();
    const auto first = std::exchange(nursery.first, std::nullopt);
    if (!firstBorn_) firstBorn_ = first;
  }

  deaths_.clear();
  for (uint32_t index = std::exchange(calendar_[step.number], none); index != none;) {
    die(lots_[index], bodies);
    index = std::exchange(lots_[index].next, std::exchange(free_, index));
  }
}

void Stars::archive(Archive& archive) {
  archive.array(lots_);
  archive.array(calendar_);
  archive.value(free_);
  archive.value(metalsMade_);
}

}  // namespace nullwell
