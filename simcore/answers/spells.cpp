#include "simcore/answers/spells.h"

#include <algorithm>

namespace aislelab {

void Spells::add(Spell spell) {
    if (!spells_.empty() && spell.from >= spells_.back().from) {
        if (spell.from <= spells_.back().until) {
            spells_.back().until = std::max(spells_.back().until, spell.until);
        } else {
            spells_.push_back(spell);
        }
        return;
    }
    const auto first = std::ranges::lower_bound(spells_, spell.from, {}, &Spell::until);
    const auto last = std::ranges::upper_bound(spells_, spell.until, {}, &Spell::from);
    if (first < last) {
        spell = {std::min(spell.from, first->from), std::max(spell.until, (last - 1)->until)};
    }
    spells_.insert(spells_.erase(first, last), spell);
}

Spells Spells::widened(double seconds) const {
    Spells wider;
    for (const Spell& spell : spells_) {
        wider.add({spell.from - seconds, spell.until + seconds});
    }
    return wider;
}

std::size_t Spells::next(double time) const {
    return std::ranges::upper_bound(spells_, time, {}, &Spell::until) - spells_.begin();
}

double Spells::first_clear(double time, double seconds) const {
    for (std::size_t index = next(time);
         index < spells_.size() && spells_[index].from < time + seconds; ++index) {
        time = spells_[index].until;
    }
    return time;
}

double Spells::gap_to(Spell spell) const {
    const std::size_t index = next(spell.from);
    const double before = index > 0 ? spell.from - spells_[index - 1].until : never;
    const double after = index < spells_.size() ? spells_[index].from - spell.until : never;
    return std::max(0.0, std::min(before, after));
}

}  // namespace aislelab
