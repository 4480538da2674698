#include "simcore/figures/sensor_figure.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <set>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/blank_map.h"
#include "simcore/world/angles.h"

namespace aislelab {
namespace {

/// The upper ends of the colour bands. They are fixed, so that any two maps can be compared.
constexpr std::array<double, 7> detection_band_seconds{0, 0.25, 0.5, 1, 2, 4, 8};

template <typename Names, typename Enum>
std::string_view sensor_word(const Names& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

int detection_band(double seconds) {
    return static_cast<int>(std::ranges::lower_bound(detection_band_seconds, seconds - 1e-9) -
                            detection_band_seconds.begin());
}

std::string detection_band_label(int band) {
    if (band == std::ssize(detection_band_seconds)) {
        return fmt::format("over {} s", detection_band_seconds.back());
    }
    return band == 0 ? "at once" : fmt::format("up to {} s", detection_band_seconds[band]);
}

class SensorDrawing {
public:
    SensorDrawing(const Game& game, const Floor& floor, const SensorRequest& request)
        : game_(&game),
          floor_(&floor),
          request_(&request),
          tuning_(game.resolve(request.night, {})) {
        const Post post{.at = request.placement.at, .archetype = request.placement.archetype};
        squares_ = sensor_map(floor, tuning_, request.placement);
        own_ = archetype_tuning(tuning_, archetype_number(tuning_, &post));
    }

    [[nodiscard]] Figure figure() const {
        const Layout& layout = *game_->layout(request_->night);
        Figure figure;
        figure.kind = FigureKind::floor_map;
        figure.title = fmt::format(
            "What the {} {}", who(),
            sensor_word(std::array{"sees and hears", "sees", "hears"}, request_->panels));
        figure.subtitle = conditions();
        figure.conditions =
            fmt::format("{} {}: {}", capitalised(game_->words.level), request_->night, layout.name);
        figure.caption = figure.conditions;
        figure.footer = fmt::format(
            "{}. {}, in squares of {} m. Worked out from the game's rules for the centre of each "
            "square, with doors and searchlights as they start. Times are in steady sight, from no "
            "awareness.",
            game_->name, figure.conditions, short_text(floor_->square_size()));
        if (request_->panels != SensorPanels::hearing) {
            figure.panels.push_back({.title = "Seconds to detect", .map = sight_map()});
        }
        if (request_->panels != SensorPanels::sight) {
            figure.panels.push_back({.title = "Noises heard from each square", .map = sound_map()});
        }
        figure.columns = figure.panels.size() > 1 && layout.width < 4 * layout.height ? 2 : 1;
        return figure;
    }

private:
    [[nodiscard]] const std::string& who() const {
        return request_->placement.archetype.empty() ? game_->words.hunter
                                                     : request_->placement.archetype;
    }

    [[nodiscard]] std::string conditions() const {
        const SensorPlacement& placement = request_->placement;
        return fmt::format(
            "At {},{}, facing {}°, {}{}. The {} is {} and {}{}. Sight: {} to {} m, {} occlusion, "
            "{} awareness. Hearing: {}.",
            placement.at.column, placement.at.row, short_text(placement.facing),
            sensor_word(sensor_state_names, placement.alertness),
            placement.blackout ? ", in a blackout" : "", game_->words.player,
            sensor_word(std::array{"upright", "crouching", "prone"}, placement.stance),
            sensor_word(sensor_motion_names, placement.motion),
            tuning_.stance.disguised ? ", in disguise" : "",
            sensor_word(vision_shape_names, own_.vision.shape), short_text(own_.hunter.sight_range),
            sensor_word(occlusion_names, own_.vision.occlusion),
            sensor_word(awareness_model_names, own_.awareness.model),
            request_->camera ? "none" : sensor_word(hearing_model_names, own_.hearing.model));
    }

    [[nodiscard]] FloorMap bare_map() const {
        const Grid& grid = floor_->grid();
        const Coord at = request_->placement.at;
        FloorMap map = blank_map(grid);
        for (const Door& door : grid.parts().doors) {
            map.squares[door.at.row * map.width + door.at.column].blocks_sight |= door.shut;
        }
        map.viewer = {{at.column + 0.5, at.row + 0.5}, request_->placement.facing};
        return map;
    }

    void add_outlines(MapViewer& drawn) const {
        const SensorPlacement& placement = request_->placement;
        const Square square = floor_->grid().square(placement.at);
        const Viewer viewer{.position = floor_->centre(square),
                            .square = square,
                            .facing = unit_at(placement.facing),
                            .alertness = placement.alertness,
                            .in_combat = placement.alertness == Alertness::alerted};
        for (const SketchItem& item : sketch_of_shape(own_, viewer)) {
            std::ranges::transform(
                item.points, std::back_inserter(drawn.outlines.emplace_back()), [&](Vec2 point) {
                    return Place{point.x / floor_->square_size(), point.y / floor_->square_size()};
                });
        }
    }

    [[nodiscard]] FloorMap sight_map() const {
        FloorMap map = bare_map();
        add_outlines(*map.viewer);
        std::set<int> bands;
        for (const SensedSquare& square : squares_) {
            if (square.seconds_to_detect) {
                bands.insert(detection_band(*square.seconds_to_detect));
            }
        }
        for (const int band : bands) {
            map.key.push_back({detection_band_label(band),
                               1 - band / static_cast<double>(detection_band_seconds.size())});
        }
        for (const SensedSquare& square : squares_) {
            if (const std::optional<double> seconds = square.seconds_to_detect) {
                const Look& look = square.look;
                map.readings.push_back(
                    {square.at.row * map.width + square.at.column,
                     static_cast<int>(
                         std::distance(bands.begin(), bands.find(detection_band(*seconds)))),
                     *seconds > 0 ? fmt::format("{:.{}f}", *seconds, *seconds < 9.95 ? 1 : 0) : "",
                     fmt::format("Detected {}\nZone: {}. Light: {:.0f}%{}",
                                 *seconds > 0 ? fmt::format("in {:.2f} s", *seconds) : "at once",
                                 sensor_word(zone_names, look.zone), 100 * look.light,
                                 look.rays_cast > 0 ? fmt::format(". Rays clear: {} of {}",
                                                                  look.rays_clear, look.rays_cast)
                                                    : "")});
            }
        }
        map.unread = "never";
        return map;
    }

    /// Those that somebody could make on this plan.
    [[nodiscard]] SoundSet possible_sounds() const {
        const Markers& markers = floor_->grid().markers();
        SoundSet lacking = markers.scanners.empty() ? only(Sound::scanner) : 0;
        lacking |= markers.cans.empty() ? only(Sound::cans) : 0;
        lacking |= tuning_.noise.work == 0 ? only(Sound::work) : 0;
        lacking |= tuning_.decoy.count == 0 ? only(Sound::decoy) : 0;
        return request_->camera ? 0 : ~lacking;
    }

    static std::string sounds_label(SoundSet sounds) {
        std::vector<std::string> names;
        for (std::size_t i = 0; i < sound_names.size(); ++i) {
            if ((sounds & only(static_cast<Sound>(i))) != 0) {
                names.emplace_back(sound_names[i]);
            }
        }
        return join(names, ", ");
    }

    [[nodiscard]] FloorMap sound_map() const {
        FloorMap map = bare_map();
        const SoundSet possible = possible_sounds();
        std::vector<SoundSet> sets;
        for (const SensedSquare& square : squares_) {
            if (const SoundSet heard = square.heard & possible;
                heard != 0 && std::ranges::count(sets, heard) == 0) {
                sets.push_back(heard);
            }
        }
        std::ranges::sort(sets, std::greater(),
                          [](SoundSet set) { return std::pair(std::popcount(set), set); });
        for (const SoundSet set : sets) {
            map.key.push_back(
                {sounds_label(set), std::popcount(set) / (std::popcount(sets.front()) + 0.3)});
        }
        for (const SensedSquare& square : squares_) {
            if (const SoundSet heard = square.heard & possible; heard != 0) {
                map.readings.push_back(
                    {square.at.row * map.width + square.at.column,
                     static_cast<int>(std::ranges::find(sets, heard) - sets.begin()), "",
                     "Heard: " + sounds_label(heard)});
            }
        }
        map.unread = request_->camera ? "nothing: a camera is deaf" : "nothing";
        return map;
    }

    const Game* game_;
    const Floor* floor_;
    const SensorRequest* request_;
    Tuning tuning_;
    /// The archetype's.
    Tuning own_;
    std::vector<SensedSquare> squares_;
};

}  // namespace

void place_as_hunter(SensorRequest& request, const Game& game, const Grid& grid, int hunter) {
    const Post* post = grid.post(hunter);
    const Coord at = grid.coord(grid.markers().hunters[hunter]);
    const int archetype = archetype_number(game.resolve(request.night, {}), post);
    request.placement.at = at;
    request.placement.archetype = archetype > 0 ? game.archetypes()[archetype - 1] : "";
    request.camera = post != nullptr && post->camera;
    const std::vector<Square>& starts = grid.markers().starts;
    const Coord start = starts.empty() ? at : grid.coord(starts.front());
    const double to_start = std::round(std::atan2(start.row - at.row, start.column - at.column) *
                                       180 / std::numbers::pi);
    request.placement.facing =
        post != nullptr && post->facing ? *post->facing : std::fmod(to_start + 360, 360);
}

void choose_archetype(SensorRequest& request, const std::string& archetype) {
    request.placement.archetype = archetype;
    request.camera = archetype == camera_archetype;
}

bool can_place_sensor(const Grid& grid, Coord at) {
    return grid.contains(at) && (grid.crosses(Mover::hunter, grid.square(at)) ||
                                 grid.crosses(Mover::player, grid.square(at)));
}

void note_sensor_changes(Figure& figure, const std::vector<std::string>& changes) {
    figure.footer += changes.empty() ? "" : fmt::format(" With {}.", join(changes, ", "));
}

Figure sensor_figure(const Game& game, const std::shared_ptr<const World>& world,
                     const SensorRequest& request) {
    if (request.placement.motion == Motion::sprinting &&
        request.placement.stance != Stance::stand) {
        throw InputError(fmt::format("the {} can sprint only when upright", game.words.player));
    }
    const Floor floor(world, game.resolve(request.night, {}).world.square_size);
    return SensorDrawing(game, floor, request).figure();
}

}  // namespace aislelab
