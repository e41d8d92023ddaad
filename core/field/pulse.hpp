#pragma once

#include "cells.hpp"
#include "rule.hpp"

namespace nullwell {

// One flip of the pulse rule. `rule` says which cells are non-null. A survivor toggles between lit and
// dark. A newborn takes the opposite of its neighbours' majority; on a tie, of its four orthogonal
// neighbours' majority; still tied, it is lit.
void pulse(const Cells& now, Rule rule, Cells& next);

}  // namespace nullwell
