#include "simcore/bots/sense_tables.h"

#include <bit>

#include "simcore/base/hash.h"
#include "simcore/bots/bearings.h"
#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

/// More than one run can have at once.
constexpr std::size_t most_kinds = 72;
/// Room for this many tiles for each square of the plan, and in all.
constexpr std::size_t tiles_for_each_square = 128;
constexpr std::size_t most_tiles = std::size_t{1} << 18U;
/// The index has at least this many slots for each tile, so that few keys collide.
constexpr std::size_t slots_for_each_tile = 4;
constexpr std::size_t fewest_slots = 1024;
constexpr std::size_t most_readings = std::size_t{1} << 16U;

/// Footsteps are looked for up to this multiple of their radius in the open.
constexpr double furthest_carry = 3;
/// Neither a player nor a hunter keeps to the centre of a square. They may be nearer than those by
/// this share of a square and this many metres, and by no more than this share of the distance.
constexpr double footfall = 0.4;
constexpr double metres_off_centre = 0.7;
constexpr double most_nearing = 0.7;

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
            shape.rates[bearing][distance] = {rate(true), rate(false)};
            shape.widest = shape.rates[bearing][distance].moving > 0 ? bearing : shape.widest;
        }
        shape.rates[bearing].back() = {};
    }
}

}  // namespace

SenseTables::Place::Place(const Grid& grid, Square at) : square(at) {
    const auto column = static_cast<unsigned>(grid.coord(at).column);
    const auto row = static_cast<unsigned>(grid.coord(at).row);
    tile = row / tile_side * (grid.width() / tile_side + 1) + column / tile_side;
    in_tile = row % tile_side * tile_side + column % tile_side;
}

SenseTables::SenseTables(const Floor& floor) : floor_(&floor) {
    const std::size_t tiles = std::min(most_tiles, tiles_for_each_square * floor.grid().size());
    kinds_.reserve(most_kinds);
    tiles_.reserve(tiles);
    readings_.reserve(most_readings);
    numbers_.reserve(2 * most_readings);
    index_.reserve(std::max(fewest_slots, std::bit_ceil(slots_for_each_tile * tiles)));
}

Surroundings SenseTables::bare(const Terrain& terrain, const Tuning& tuning) {
    Surroundings world(terrain, tuning);
    for (const Door& door : terrain.floor().grid().parts().doors) {
        world.set_shut(terrain.floor().grid().square(door.at), false);
    }
    world.set_glows({{{}, 1e9}});
    return world;
}

int SenseTables::kind_of(std::uint64_t key, const Tuning& own) {
    const auto known = std::ranges::find(kinds_, key, &Kind::key);
    if (known != kinds_.end()) {
        return static_cast<int>(known - kinds_.begin());
    }
    if (kinds_.empty() || kinds_.size() == most_kinds) {
        kinds_.clear();
        clear_tiles();
        ++generation_;
    }
    Kind& kind = kinds_.emplace_back();
    kind.key = key;
    fill_shape(kind.shape, own);
    return static_cast<int>(kinds_.size()) - 1;
}

void SenseTables::clear_tiles() {
    tiles_.resize(1);
    readings_.resize(1);
    numbers_.assign(2 * most_readings, 0);
    build_index(fewest_slots);
}

void SenseTables::build_index(std::size_t slots) {
    index_.assign(slots, 0);
    index_shift_ = 64 - std::countr_zero(slots);
    for (std::uint32_t tile = 1; tile < tiles_.size(); ++tile) {
        index_[slot_of(tiles_[tile].key)] = tile;
    }
}

[[gnu::noinline]] std::uint32_t SenseTables::add_tile(std::uint64_t key) {
    if (tiles_.size() == tiles_.capacity()) {
        clear_tiles();
    } else if (slots_for_each_tile * tiles_.size() >= index_.size()) {
        build_index(2 * index_.size());
    }
    const auto tile = static_cast<std::uint32_t>(tiles_.size());
    index_[slot_of(key)] = tile;
    tiles_.push_back({.key = key});
    return tile;
}

/// Sets `number`, unless it has to empty the tables to make room.
[[gnu::noinline]] const SenseTables::Reading& SenseTables::keep(const Reading& reading,
                                                                Number& number) {
    if (readings_.size() == most_readings) {
        clear_tiles();
        return readings_.emplace_back(reading);
    }
    Hash hash;
    for (const float value : {reading.upright, reading.low, reading.metres}) {
        hash.add(std::int64_t{std::bit_cast<std::uint32_t>(value)});
    }
    const std::int64_t line = std::int64_t{reading.door} * bearings + reading.bearing;
    std::size_t slot = hash.add(line).value() % (2 * most_readings);
    while (numbers_[slot] != 0 && readings_[numbers_[slot]] != reading) {
        slot = (slot + 1) % (2 * most_readings);
    }
    if (numbers_[slot] == 0) {
        numbers_[slot] = static_cast<Number>(readings_.size());
        readings_.push_back(reading);
    }
    number = numbers_[slot];
    return readings_[number];
}

[[gnu::noinline]] SenseTables::Reading SenseTables::look(const Setting& setting, Square from,
                                                         Square square) const {
    const Surroundings& bare = *setting.bare;
    const Tuning& own = *setting.own;
    const double reach = (distances - 1) / shape(setting.kind).distances_a_metre * overrating;
    const Vec2 offset = floor_->centre(square) - floor_->centre(from);
    const Viewer viewer{
        .position = floor_->centre(from),
        .square = from,
        .facing = direction_of(offset, {1, 0}),
        .range_scale = reach / std::max(own.hunter.sight_range * own.vision.weather, 0.01)};
    Target target{floor_->centre(square), square,          {1, 0},
                  Stance::stand,          Motion::walking, own.stance.disguised};
    const double upright =
        length_squared(offset) <= reach * reach ? look_at(bare, own, viewer, target).rate : 0;
    if (upright == 0) {
        return {};
    }
    target.stance = setting.low;
    const double lower =
        setting.low == Stance::stand ? upright : look_at(bare, own, viewer, target).rate;
    const Glimpse ahead = glimpse_at(own, viewer, offset, 1, true);
    Square door = no_square;
    if (ahead.zone != Zone::trigger && !floor_->grid().parts().doors.empty()) {
        for_each_between(floor_->grid(), from, square, [&](Square between) {
            door = bare.terrain().at(between).door >= 0 ? between : door;
        });
    }
    return {static_cast<float>(upright / ahead.rate), static_cast<float>(lower / ahead.rate),
            static_cast<float>(length(offset)), door,
            bearing_steps(bearing_of(offset) + 360) % bearings};
}

double SenseTables::earshot(const Setting& setting, double square_size) {
    const Tuning& own = *setting.own;
    const HearingTuning& hearing = own.hearing;
    const double radius =
        std::max(radius_of_sound(own, setting.sprints ? Sound::sprint : Sound::walk, Stance::stand),
                 radius_of_sound(own, Sound::walk, setting.low));
    const std::array attention{hearing.unaware, hearing.agitated, hearing.alerted};
    const double carry = hearing.model == HearingModel::snr
                             ? furthest_carry
                             : attention[static_cast<std::size_t>(setting.alertness)] *
                                   std::max(1.0, hearing.off_screen);
    return radius * hearing.acuity * carry + footfall * square_size + metres_off_centre;
}

[[gnu::noinline]] SenseTables::Reading SenseTables::listen(const Setting& setting, Square from,
                                                           Square square) const {
    const Viewer listener{
        .position = floor_->centre(from), .square = from, .alertness = setting.alertness};
    const Vec2 way = direction_of(listener.position - floor_->centre(square), {1, 0});
    const double nearer =
        std::min(footfall * floor_->square_size() + metres_off_centre,
                 most_nearing * length(listener.position - floor_->centre(square)));
    const auto hears = [&](Stance stance, bool sprints) {
        const Target target{floor_->centre(square) + way * nearer, square, way, stance,
                            sprints ? Motion::sprinting : Motion::walking};
        int tests = 0;
        return hears_sound(*setting.bare, *setting.own, listener, target,
                           sprints ? Sound::sprint : Sound::walk, Detail::full, tests);
    };
    return {.upright = hears(Stance::stand, setting.sprints) ? 1.0F : 0.0F,
            .low = hears(setting.low, false) ? 1.0F : 0.0F};
}

}  // namespace aislelab
