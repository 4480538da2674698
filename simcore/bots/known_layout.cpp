#include "simcore/bots/known_layout.h"

#include <bit>
#include <functional>

namespace aislelab {
namespace {

/// A frontier behind the bot counts as this many metres further off.
constexpr double metres_for_turning_back = 6;
/// A step is blind if, within these metres, this share of the ground that it shows is new.
constexpr double blind_reach = 14;
constexpr double blind_share = 0.22;

}  // namespace

KnownLayout::KnownLayout(const Terrain& terrain, const PlayerModel& player)
    : player_(&player), world_(terrain, *player.rules), barred_(terrain.floor().grid().size()) {
    for (Field& field : fields_) {
        field.costs.reserve(barred_.size());
        field.reached.reserve(barred_.size());
    }
    queue_.reserve(4 * barred_.size());
    const Grid& grid = terrain.floor().grid();
    const std::vector<Spot>& pickups = grid.parts().pickups;
    for (const Door& door : grid.parts().doors) {
        if (!door.key.empty()) {
            locks_.emplace_back(
                grid.square(door.at),
                std::ranges::find(pickups, door.key, &Spot::name) - pickups.begin());
        }
    }
}

void KnownLayout::start(bool knows_plan, bool remembers) {
    if (knows_plan != knows_plan_ || (!knows_plan && !remembers)) {
        std::ranges::fill(barred_, knows_plan ? 0 : unseen);
    }
    knows_plan_ = knows_plan;
    world_.reset();
    catch_count_ = 0;
    looked_from_ = no_square;
    ++version_;
}

void KnownLayout::observe(const Observation& now) {
    for (const Door& door : now.stealth->doors) {
        const Square square = world_.floor().grid().square(door.at);
        if (world_.is_shut(square) != door.shut) {
            world_.set_shut(square, door.shut);
            ++version_;
        }
    }
    update_locks(now.carries);
    world_.set_blackout(now.blackout);
    if (!now.stealth->glows.empty() || !world_.glows().empty()) {
        world_.set_glows(now.stealth->glows);
    }
    if (!knows_plan_ && (now.square != looked_from_ || now.facing != looked_towards_)) {
        look_round(now);
    }
}

void KnownLayout::update_locks(PickupSet carries) {
    locked_doors_ = 0;
    for (const auto& [door, key] : locks_) {
        const bool has_key = key < 64 && ((carries >> static_cast<unsigned>(key)) & 1U) != 0;
        const bool bars = world_.is_locked(door) && !has_key;
        locked_doors_ += bars ? 1 : 0;
        if (bars != ((barred_[door] & locked) != 0)) {
            barred_[door] ^= locked;
            ++version_;
        }
    }
}

bool KnownLayout::wants_key(int pickup, Square from) const {
    return std::ranges::any_of(locks_, [&](const std::pair<Square, int>& lock) {
        const auto is_reached = [&](Square offset) {
            return distance(from, lock.first + offset) != Route().cost();
        };
        return lock.second == pickup && barred_[lock.first] == locked &&
               std::ranges::any_of(std::span(player_->step_offsets).first(4), is_reached);
    });
}

[[gnu::noinline]] void KnownLayout::look_round(const Observation& now) {
    const Floor& floor = world_.floor();
    looked_from_ = now.square;
    looked_towards_ = now.facing;
    const int reach = static_cast<int>(player_->rules->player.view_range / floor.square_size()) + 1;
    floor.grid().for_each_near(now.square, reach, [&](Square square) {
        if (!has_seen(square) && floor.grid().crosses(Mover::player, square) &&
            (world_.terrain().are_adjacent(now.square, square) ||
             shows(now, square, floor.centre(square)))) {
            barred_[square] &= ~unseen;
            ++version_;
        }
    });
}

bool KnownLayout::shows_with_peeking(const Observation& now, Square square) const {
    return player_->view.shows_with_peeking(world_, now, square, player_->floor->centre(square));
}

bool KnownLayout::is_blind(Square from, Square next) const {
    const Grid& grid = world_.floor().grid();
    int in_view = 0;
    int hidden = 0;
    const double reach = std::min<double>(blind_reach / player_->square_size, Offset::reach);
    grid.for_each_near(next, static_cast<int>(reach), [&](Square square) {
        if (grid.crosses(Mover::hunter, square) && player_->sight.clear(next, square)) {
            ++in_view;
            hidden += player_->sight.clear(from, square) ? 0 : 1;
        }
    });
    return hidden > blind_share * in_view;
}

unsigned KnownLayout::open_steps(Square from) const {
    unsigned open = world_.floor().grid().open_steps(Mover::player, from);
    if (!has_barriers()) {
        return open;
    }
    // A straight step that is barred takes the diagonals on either side with it.
    constexpr std::array<unsigned, 8> closes{0x91, 0x32, 0x64, 0xc8, 0x10, 0x20, 0x40, 0x80};
    for (int step = 0; step < Route::arrived; ++step) {
        open &= is_barred(from + player_->step_offsets[step]) ? ~closes[step] : ~0U;
    }
    return open;
}

[[gnu::noinline]] const KnownLayout::Field& KnownLayout::field_from(Square origin) const {
    const auto is_wanted = [&](const Field& field) {
        return field.origin == origin && field.version == version_;
    };
    if (!is_wanted(fields_[0])) {
        std::swap(fields_[0], fields_[1]);
    }
    Field& field = fields_[0];
    if (is_wanted(field)) {
        return field;
    }
    field.origin = origin;
    field.version = version_;
    field.costs.resize(barred_.size(), Route().cost());
    for (const Square square : field.reached) {
        field.costs[square] = Route().cost();
    }
    field.reached.clear();
    field.costs[origin] = 0;
    for (queue_.assign(1, {0, origin}); !queue_.empty();) {
        std::ranges::pop_heap(queue_, std::greater());
        const auto [cost, square] = queue_.back();
        queue_.pop_back();
        if (cost > field.costs[square]) {
            continue;
        }
        field.reached.push_back(square);
        for (unsigned open = open_steps(square); open != 0; open &= open - 1) {
            const int step = std::countr_zero(open);
            const Square next = square + player_->step_offsets[step];
            if (cost + step_cost(step) < field.costs[next]) {
                field.costs[next] = cost + step_cost(step);
                queue_.emplace_back(field.costs[next], next);
                std::ranges::push_heap(queue_, std::greater());
            }
        }
    }
    return field;
}

bool KnownLayout::is_frontier(Square square) const {
    for (int step = 0; step < 4; ++step) {
        if (world_.floor().grid().can_step(Mover::player, square, step) &&
            !has_seen(square + player_->step_offsets[step])) {
            return true;
        }
    }
    return false;
}

Square KnownLayout::nearest_frontier(const Observation& now) const {
    const Field& field = field_from(now.square);
    Square best = no_square;
    double least = std::numeric_limits<double>::max();
    for (const Square square : field.reached) {
        const double metres = field.costs[square] * player_->metres_per_cost;
        if (metres >= least) {
            break;
        }
        const bool behind = dot(world_.floor().centre(square) - now.position, now.facing) < 0;
        const double cost = metres + (behind ? metres_for_turning_back : 0);
        if (cost < least && is_frontier(square)) {
            best = square;
            least = cost;
        }
    }
    return best;
}

}  // namespace aislelab
