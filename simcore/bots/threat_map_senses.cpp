// What the listed poses make of one square of a threat map.
#include "simcore/bots/threat_map.h"
#include "simcore/senses/awareness.h"
#include "simcore/senses/earshot.h"

namespace aislelab {
namespace {

// Risks, in detections a second.
constexpr float risk_in_full_view = 3.3F;
constexpr float risk_of_footsteps = 3;
constexpr float risk_of_contact = 4;
constexpr float risk_of_brushing = 0.4F;
/// Of waiting where a guard has been seen to walk, while its round is not known.
constexpr float risk_on_beat = 0.0015F;
/// Of waiting within these metres of a place where it was caught, for each time that it was.
constexpr float risk_near_a_catch = 0.05F;
constexpr double near_a_catch = 2;
/// Seconds for which a hunter on an unsure course is taken to have a square in view.
constexpr float usual_exposure = 1;
/// A chance counts as the next of Watch::chances from this share of that.
constexpr float rounding_up = 0.6F;
/// Being seen from beyond the chase range is this share of the risk.
constexpr float share_beyond_chase_range = 0.3F;

/// It keeps this many metres beyond a hunter's sight, and this share of the range on top.
constexpr double range_margin = 0.3;
constexpr double share_of_range_in_hand = 0.06;
/// Metres that it keeps beyond a hunter's reach.
constexpr double elbow_room = 0.9;
/// A moving player passes up to this share of a square from its centre.
constexpr double corner_cut = 0.2;

/// By the top bits of a risk, which count half-octaves: its level from 1, or 0 if it is too faint.
/// Levels are three half-octaves apart.
constexpr std::array<std::uint8_t, 1024> level_by_bits = [] {
    constexpr std::size_t faintest = std::bit_cast<std::uint32_t>(0.03125F) >> 22U;
    std::array<std::uint8_t, 1024> table{};
    for (std::size_t bits = faintest; bits < table.size() / 2; ++bits) {
        table[bits] = std::min((bits - faintest) / 3 + 1, ThreatMap::Watch::levels.size());
    }
    return table;
}();

}  // namespace

class ThreatMap::Tally {
public:
    /// By Posture. A source on an unsure course adds chances, and not rates.
    void add(const Source& source, const std::array<float, 3>& risks) {
        if (source.course_chance == 1) {
            add(source.when, risks);
            return;
        }
        for (std::size_t posture = 0; posture < risks.size(); ++posture) {
            const float chance =
                source.course_chance * std::min(1.0F, risks[posture] * usual_exposure);
            for (std::size_t level = 0;
                 level < Watch::chances.size() && chance >= rounding_up * Watch::chances[level];
                 ++level) {
                may_be_[posture][level] |= source.when;
            }
        }
    }

    /// With no slots, at all times.
    void add(Slots when, const std::array<float, 3>& risks) {
        if (when == 0) {
#pragma GCC unroll 3
            for (std::size_t posture = 0; posture < risks.size(); ++posture) {
                constant_[posture] = std::max(constant_[posture], risks[posture]);
            }
            return;
        }
#pragma GCC unroll 3
        for (std::size_t posture = 0; posture < risks.size(); ++posture) {
            exactly_[level_by_bits[std::bit_cast<std::uint32_t>(risks[posture]) >> 22U]][posture] |=
                when;
        }
    }

    [[nodiscard]] Watch watch(Posture posture) const {
        const auto index = static_cast<std::size_t>(posture);
        Watch watch{.may_be = may_be_[index], .constant_risk = constant_[index]};
        Slots above = 0;
#pragma GCC unroll 5
        for (std::size_t level = Watch::levels.size(); level > 0; --level) {
            above |= exactly_[level][index];
            watch.at_least[level - 1] = above;
        }
        return watch;
    }

private:
    /// By level_by_bits, then by posture.
    std::array<std::array<Slots, 3>, Watch::levels.size() + 1> exactly_{};
    std::array<decltype(Watch::may_be), 3> may_be_{};
    std::array<float, 3> constant_{};
};

ThreatMap::Watcher ThreatMap::watcher_for(const Forecast& forecast,
                                          const HunterModel& model) const {
    const Tuning& own = *model.values;
    const double square_size = bare_->floor().square_size();
    const SenseTables::Setting setting{.bare = bare_,
                                       .own = &own,
                                       .kind = tables_->kind_of(model.senses_key, own),
                                       .alertness = forecast.alertness(begun_),
                                       .low = manner_.low,
                                       .sprints = manner_.gait == Gait::sprint};
    const SenseTables::Shape& shape = tables_->shape(setting.kind);

    const double touching = own.guard.chases && !forecast.is_camera()
                                ? own.hunter.catch_radius + elbow_room
                                : own.vision.instant_radius + range_margin;
    const auto narrow = [](double value) { return static_cast<float>(value); };
    return {.setting = setting,
            .senses_key = model.senses_key,
            .shape = &shape,
            .camera = forecast.is_camera(),
            .distances_a_metre = narrow(shape.distances_a_metre / model.range_scale),
            .margin = narrow(leeway_ * (range_margin + share_of_range_in_hand * model.sight_range)),
            .chase_range = narrow(forecast.is_camera() ? for_good : model.chase_range),
            .earshot = narrow(mind_->lessons.minds_noise > 0 && !forecast.is_camera()
                                  ? SenseTables::earshot(setting, square_size)
                                  : -1),
            .touching = narrow(touching),
            .brushing = narrow(touching + corner_cut * square_size),
            .dark_range = narrow(std::max(own.vision.dark_range, 1e-6)),
            .shadow = narrow(own.fill.shadow),
            .stillness = narrow(own.fill.still),
            .sprinting = narrow(setting.sprints ? own.fill.sprint : 1),
            .low_speed = narrow(own.stance.speed_of(manner_.low)),
            .faintest = narrow(own.fill.faintest),
            // Half aware, a hunter that can chase comes to look.
            .risk_for_rate = narrow(
                (setting.alertness == Alertness::unaware ? 1 : own.search.wary_rate) /
                std::max((own.guard.chases ? half_aware : 1) * seconds_to_detect(own.awareness, 1),
                         1e-9))};
}

[[gnu::noinline]] void ThreatMap::renew_kinds() const {
    while (generation_ != tables_->generation()) {
        generation_ = tables_->generation();
        for (Watcher& watcher : watchers_) {
            watcher.setting.kind = tables_->kind_of(watcher.senses_key, *watcher.setting.own);
            watcher.shape = &tables_->shape(watcher.setting.kind);
        }
    }
}

std::uint32_t ThreatMap::Reaches::covering(float point_x, float point_y) const {
    static constexpr std::array<std::uint32_t, size> bits = [] {
        std::array<std::uint32_t, size> all{};
        for (std::size_t i = 0; i < size; ++i) {
            all[i] = 1U << i;
        }
        return all;
    }();
    const auto mask = [](bool holds) { return holds ? ~0U : 0U; };
    std::uint32_t found = 0;
    for (std::size_t i = 0; i < size; ++i) {
        const float across = point_x - x[i];
        const float down = point_y - y[i];
        const float squared = across * across + down * down;
        const float ahead = across * facing_x[i] + down * facing_y[i];
        const std::uint32_t in_wedge =
            mask(squared < far_squared[i]) & mask(ahead * std::abs(ahead) >= cosine[i] * squared);
        found |= (in_wedge & bits[i]) | (mask(squared <= near_squared[i]) & (bits[i] << size));
    }
    return found;
}

void ThreatMap::add_sight(const Source& source, const SenseTables::Place& place, float light,
                          Tally& tally) const {
    const Watcher& watcher = *source.watcher;
    const SenseTables::Reading& sight = tables_->sight(watcher.setting, source.square, place);
    if (sight.upright == 0) {
        return;
    }
    // A hunter beside a door may be about to open it.
    if (const Surroundings& world = known_->world();
        sight.door != no_square && world.is_shut(sight.door) &&
        !(source.walks && world.terrain().are_adjacent(source.square, sight.door))) {
        return;
    }
    const float metres = sight.metres - source.margin;
    const float distance = metres * watcher.distances_a_metre /
                           (watcher.dark_range + (1 - watcher.dark_range) * light);
    const int apart = std::abs(sight.bearing - source.facing);
    const int off = std::min(apart, SenseTables::bearings - apart) - source.doubt;
    const auto [moving, still] = watcher.shape->rates[std::max(0, off)][std::max(
        0, static_cast<int>(std::min<float>(distance, SenseTables::distances - 1)))];
    const float lit = watcher.shadow + (1 - watcher.shadow) * light;
    const float share =
        metres <= watcher.chase_range ? source.chance : source.chance * share_beyond_chase_range;
    const auto risk_at = [&](float rate) {
        const float risk = share * std::min(rate * watcher.risk_for_rate, risk_in_full_view);
        return rate >= watcher.faintest ? risk : 0;
    };
    const float upright = risk_at(moving * lit * sight.upright * watcher.sprinting);
    const float low = risk_at(moving * lit * sight.low);
    // Rounding must not make a gain of keeping low where the slower pace undoes it.
    tally.add(source,
              {upright, low > upright * watcher.low_speed ? upright : low,
               risk_at(still * lit * watcher.stillness * std::min(sight.low, sight.upright))});
}

/// Footsteps that it would hear, and bumping into it.
void ThreatMap::add_nearness(const Source& source, const SenseTables::Place& place,
                             Tally& tally) const {
    const Watcher& watcher = *source.watcher;
    const Floor& floor = bare_->floor();
    if (watcher.earshot >= 0) {
        const SenseTables::Reading& heard =
            tables_->footsteps(watcher.setting, source.square, place);
        const float risk = source.chance * risk_of_footsteps;
        tally.add(source, {heard.upright * risk, heard.low * risk, 0});
    }
    const auto squared = static_cast<float>(
        length_squared(floor.centre(place.square) - floor.centre(source.square)));
    if (squared <= watcher.brushing * watcher.brushing &&
        floor.clear_line(source.square, place.square)) {
        const bool touches = squared <= watcher.touching * watcher.touching;
        const float risk = source.chance * (touches ? risk_of_contact : risk_of_brushing);
        // A player can slip under a camera, but not stay there.
        const float passing = watcher.camera ? 0 : risk;
        tally.add(source, {passing, passing, touches ? risk : 0});
    }
}

ThreatMap::Watch ThreatMap::for_noise(Square square, double metres) const {
    const Floor& floor = bare_->floor();
    Tally tally;
    for (const Source& source : sources_) {
        const Tuning& own = *source.watcher->setting.own;
        if (source.watcher->earshot < 0 || own.noise.work <= 0) {
            continue;
        }
        const Viewer listener{.position = floor.centre(source.square),
                              .square = source.square,
                              .alertness = source.watcher->setting.alertness};
        const Target worker{
            .position = floor.centre(square),
            .square = square,
            .work_share = static_cast<float>((metres + source.margin) / own.noise.work)};
        if (int tests = 0;
            hears_sound(known_->world(), own, listener, worker, Sound::work, Detail::full, tests)) {
            tally.add(source, {0, 0, source.chance * risk_of_footsteps});
        }
    }
    return tally.watch(Posture::still);
}

[[gnu::noinline, gnu::flatten]] const ThreatMap::Cell& ThreatMap::work_out(Square square) const {
    if (generation_ != tables_->generation()) [[unlikely]] {
        renew_kinds();
    }
    const Surroundings& world = known_->world();
    const Vec2 centre = world.floor().centre(square);
    const SenseTables::Place place(world.floor().grid(), square);
    const auto light =
        static_cast<float>(mind_->lessons.keeps_to_shadow > 0 ? world.light_at(centre, square) : 1);
    Tally tally;
    const Source* sources = sources_.data();
    for (const Reaches& reaches : reaches_) {
        const std::uint32_t covering =
            reaches.covering(static_cast<float>(centre.x), static_cast<float>(centre.y));
        for (std::uint32_t left = covering & ((1U << Reaches::size) - 1); left != 0;
             left &= left - 1) {
            add_sight(sources[std::countr_zero(left)], place, light, tally);
        }
        for (std::uint32_t left = covering >> Reaches::size; left != 0; left &= left - 1) {
            add_nearness(sources[std::countr_zero(left)], place, tally);
        }
        sources += Reaches::size;
    }
    float risk_of_staying = beats_[square] == number_ ? risk_on_beat : 0;
    for (const Vec2 caught_at : known_->catches()) {
        risk_of_staying += length_squared(caught_at - centre) < near_a_catch * near_a_catch
                               ? risk_near_a_catch
                               : 0;
    }
    tally.add(0, {0, 0, risk_of_staying});
    squares_.push_back(square);
    places_[square] = squares_.size();
    return cells_.emplace_back(Cell{tally.watch(Posture::upright), tally.watch(Posture::low),
                                    hides_in(square) ? Watch() : tally.watch(Posture::still)});
}

}  // namespace aislelab
