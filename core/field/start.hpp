#pragma once

#include "../patterns/pattern.hpp"
#include "../support/random.hpp"
#include "field.hpp"
#include "rule.hpp"

namespace nullwell {

// The rule that a seed draws from the table.
Rule drawRule(const Random& random, int side);

// A seed's random patch. Under the rule that the seed draws, this is the very start that it drew.
Field startField(const Random& random, int side, Rule rule);

// The pattern's box, centred. It was read for this side, so it fits.
Field startField(const Pattern& pattern, int side, Rule rule);

}  // namespace nullwell
