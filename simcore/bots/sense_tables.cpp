#include "simcore/bots/sense_tables.h"

#include <bit>

#include "simcore/bots/bearings.h"
#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

constexpr std::size_t most_kinds = 72;
/// Room for this many squares in lists, for each square of the plan, and in all.
constexpr std::size_t listed_for_each_square = 512;
constexpr std::size_t most_listed = std::size_t{2} << 20U;
constexpr std::size_t most_entries = std::size_t{1} << 16U;

/// Lists reach this much further than the hunter sees, for bots that overrate it.
constexpr double overrating = 1.25;
/// Footsteps are looked for up to this multiple of their radius in the open.
constexpr double furthest_carry = 3;

std::uint32_t list_key(int kind, Square from, unsigned variant) {
    return ((static_cast<std::uint32_t>(from) * most_kinds + static_cast<unsigned>(kind)) << 4U) +
           variant + 1;
}

int squares_for(const Floor& floor, double metres) {
    const Grid& grid = floor.grid();
    return static_cast<int>(
        std::min<double>(metres / floor.square_size(), std::max(grid.width(), grid.height())));
}

/// The furthest that the shape reaches. Only a wide one has corners beyond its range.
double reach_of_shape(const Tuning& own) {
    const double range = own.hunter.sight_range * own.vision.weather;
    for (int degrees = 1; degrees < 180; ++degrees) {
        if (glimpse_at(own, {}, unit_at(degrees) * (range * 1.01 + 0.01), 1, true).zone !=
            Zone::none) {
            return furthest_sight(own);
        }
    }
    return range;
}

void fill_shape(SenseTables::Shape& shape, const Tuning& own) {
    shape.distances_a_metre = (SenseTables::distances - 1) / std::max(reach_of_shape(own), 0.01);
    shape.widest = 0;
    for (int bearing = 0; bearing <= SenseTables::bearings / 2; ++bearing) {
        const Vec2 way = unit_at(bearing * 360.0 / SenseTables::bearings);
        for (int distance = 0; distance < SenseTables::distances; ++distance) {
            const Vec2 offset = way * (std::max<double>(distance, 0.5) / shape.distances_a_metre);
            const auto rate = [&](bool moving) {
                const Glimpse glimpse = glimpse_at(own, {}, offset, 1, moving);
                return static_cast<float>(glimpse.zone == Zone::none ? 0 : glimpse.rate);
            };
            shape.moving[bearing][distance] = rate(true);
            shape.still[bearing][distance] = rate(false);
            shape.widest = shape.moving[bearing][distance] > 0 ? bearing : shape.widest;
        }
    }
}

}  // namespace

SenseTables::SenseTables(const Floor& floor) : floor_(&floor) {
    const std::size_t squares = floor.grid().size();
    kinds_.reserve(most_kinds);
    entries_.reserve(std::min(most_entries, std::bit_ceil(32 * squares)));
    sights_.reserve(std::min(most_listed, listed_for_each_square * squares));
    earshots_.reserve(sights_.capacity());
}

Surroundings SenseTables::bare(const Terrain& terrain, const Tuning& tuning) {
    Surroundings world(terrain, tuning);
    for (const Door& door : terrain.floor().grid().parts().doors) {
        world.set_shut(terrain.floor().grid().square(door.at), false);
    }
    world.set_glows({{{}, 1e9}});
    return world;
}

void SenseTables::clear_lists() {
    entries_.assign(std::bit_floor(entries_.capacity()), {});
    entries_used_ = 0;
    sights_.clear();
    earshots_.clear();
}

int SenseTables::kind_of(std::uint64_t key, const Tuning& own) {
    const auto known = std::ranges::find(kinds_, key, &Kind::key);
    if (known != kinds_.end()) {
        return static_cast<int>(known - kinds_.begin());
    }
    if (kinds_.empty() || kinds_.size() == most_kinds) {
        kinds_.clear();
        clear_lists();
    }
    Kind& kind = kinds_.emplace_back();
    kind.key = key;
    fill_shape(kind.shape, own);
    return static_cast<int>(kinds_.size()) - 1;
}

SenseTables::Entry& SenseTables::entry_for(std::uint32_t key, std::size_t most) {
    const std::size_t mask = entries_.size() - 1;
    std::size_t place = (key * std::size_t{0x9e3779b1} >> 12U) & mask;
    while (entries_[place].key != key && entries_[place].key != 0) {
        place = (place + 1) & mask;
    }
    if (entries_[place].key == 0 &&
        (2 * ++entries_used_ > entries_.size() ||
         std::max(sights_.size(), earshots_.size()) + most > sights_.capacity())) {
        clear_lists();
        entries_used_ = 1;
        place = (key * std::size_t{0x9e3779b1} >> 12U) & mask;
    }
    return entries_[place];
}

std::span<const SenseTables::Sight> SenseTables::sights(const Surroundings& bare, int kind,
                                                        const Tuning& own, Square from,
                                                        Stance low) {
    const Grid& grid = floor_->grid();
    const std::uint32_t key = list_key(kind, from, static_cast<unsigned>(low));
    Entry& entry = entry_for(key, grid.size());
    if (entry.key == key) {
        return std::span(sights_).subspan(entry.first, entry.count);
    }
    const std::size_t first = sights_.size();
    const double reach = (distances - 1) / shape(kind).distances_a_metre * overrating;
    Viewer viewer{
        .position = floor_->centre(from),
        .square = from,
        .range_scale = reach / std::max(own.hunter.sight_range * own.vision.weather, 0.01)};
    grid.for_each_near(from, squares_for(*floor_, reach), [&](Square square) {
        Target target{floor_->centre(square), square,          {1, 0},
                      Stance::stand,          Motion::walking, own.stance.disguised};
        const Vec2 offset = target.position - viewer.position;
        if (!grid.crosses(Mover::player, square) || length_squared(offset) > reach * reach) {
            return;
        }
        viewer.facing = direction_of(offset, {1, 0});
        const double upright = look_at(bare, own, viewer, target).rate;
        if (upright == 0) {
            return;
        }
        target.stance = low;
        const double lower =
            low == Stance::stand ? upright : look_at(bare, own, viewer, target).rate;
        const Glimpse ahead = glimpse_at(own, viewer, offset, 1, true);
        Square door = no_square;
        for_each_between(grid, from, square, [&](Square between) {
            door = bare.terrain().at(between).door >= 0 && ahead.zone != Zone::trigger ? between
                                                                                       : door;
        });
        const int bearing = bearing_steps(bearing_of(offset) + 360);
        sights_.push_back({square, static_cast<float>(length(offset)),
                           static_cast<float>(upright / ahead.rate),
                           static_cast<float>(lower / ahead.rate), door, bearing % bearings});
    });
    const std::span<Sight> list = std::span(sights_).subspan(first);
    std::ranges::sort(list, {},
                      [](const Sight& sight) { return std::pair(sight.bearing, sight.square); });
    entry = {key, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(list.size())};
    return list;
}

std::span<const Square> SenseTables::earshot(const Surroundings& bare, int kind, const Tuning& own,
                                             Square from, Alertness alertness, Stance stance,
                                             bool sprint) {
    const Grid& grid = floor_->grid();
    const unsigned gait = sprint ? 3 : static_cast<unsigned>(stance);
    const std::uint32_t key = list_key(kind, from, 3 + 4 * static_cast<unsigned>(alertness) + gait);
    Entry& entry = entry_for(key, grid.size());
    if (entry.key == key) {
        return std::span(earshots_).subspan(entry.first, entry.count);
    }
    const std::size_t first = earshots_.size();
    const Sound sound = sprint ? Sound::sprint : Sound::walk;
    const double radius = radius_of_sound(own, sound, stance) * own.hearing.acuity *
                          (own.hearing.model == HearingModel::snr ? furthest_carry : 1);
    const Vec2 centre = floor_->centre(from);
    grid.for_each_near(from, squares_for(*floor_, radius) + 1, [&](Square square) {
        // Footsteps fall all over a square, and not only at its centre.
        const Vec2 way = direction_of(centre - floor_->centre(square), {1, 0});
        const Target target{floor_->centre(square) + way * (0.4 * floor_->square_size()), square,
                            way, stance, sprint ? Motion::sprinting : Motion::walking};
        int tests = 0;
        if (grid.crosses(Mover::player, square) &&
            hears_sound(bare, own, {.position = centre, .square = from, .alertness = alertness},
                        target, sound, Detail::full, tests)) {
            earshots_.push_back(square);
        }
    });
    entry = {key, static_cast<std::uint32_t>(first),
             static_cast<std::uint32_t>(earshots_.size() - first)};
    return std::span(earshots_).subspan(first);
}

}  // namespace aislelab
