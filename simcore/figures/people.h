#pragma once

#include "simcore/figures/selection.h"
#include "simcore/results/playtests.h"

// People's stored attempts, set beside the bots'.
namespace aislelab {

/// Their escape rate on those of the nights that they played, with Wilson limits.
Series people_series(const People& people, const std::vector<int>& nights);

struct PeopleGap {
    int night = 0;
    std::int64_t attempts = 0;
    Estimate people;
    Estimate bots;
    /// Bots less people.
    Estimate gap;
};

struct PeopleCheck {
    /// Empty unless real people played nights that these bots did.
    std::vector<PeopleGap> nights;
    /// For a producer: how far the bots are from people, or that nobody has checked.
    std::string sentence;
};

/// Against the sweep's audience if that played, and otherwise its `average` or first persona, with
/// varied parameters nearest the game's values. The sweep must be a grid.
PeopleCheck check_against_people(const Database& database, const StoredSweep& sweep);

}  // namespace aislelab
