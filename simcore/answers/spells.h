#pragma once

#include <limits>
#include <span>
#include <vector>

namespace aislelab {

/// A stretch of time, in seconds into the run.
struct Spell {
    double from = 0;
    double until = 0;
};

/// The spells in which something would be noticed: in order, and apart.
class Spells {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    void add(Spell spell);
    /// The same with each spell longer by `seconds` at both ends.
    [[nodiscard]] Spells widened(double seconds) const;

    [[nodiscard]] std::span<const Spell> all() const { return spells_; }
    /// The index of the first that ends after `time`, or the number of them.
    [[nodiscard]] std::size_t next(double time) const;
    /// The first time from `time` on that is clear for `seconds`.
    [[nodiscard]] double first_clear(double time, double seconds) const;
    /// The seconds between `spell` and the nearest of these; 0 if they meet.
    [[nodiscard]] double gap_to(Spell spell) const;

private:
    std::vector<Spell> spells_;
};

}  // namespace aislelab
