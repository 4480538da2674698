#pragma once

#include "simcore/figures/figure.h"
#include "simcore/replay/sensor_map.h"
#include "simcore/tuning/game.h"

namespace aislelab {

inline constexpr std::array<std::string_view, 3> sensor_state_names{"unaware", "agitated",
                                                                    "alerted"};
inline constexpr std::array<std::string_view, 3> sensor_motion_names{"still", "walking",
                                                                     "sprinting"};

enum class SensorPanels : std::uint8_t { both, sight, hearing };
inline constexpr std::array<std::string_view, 3> sensor_panel_names{"both", "sight", "hearing"};

struct SensorRequest {
    int night = 1;
    SensorPlacement placement = {};
    /// A camera is deaf.
    bool camera = false;
    SensorPanels panels = SensorPanels::both;
};

/// Puts the request's hunter where this one of the plan's starts, as a run would. Hunters count
/// from 0, in the order of Markers::hunters.
void place_as_hunter(SensorRequest& request, const Game& game, const Grid& grid, int hunter);

/// Makes it this kind of hunter; `archetype` is empty for the game's general values.
void choose_archetype(SensorRequest& request, const std::string& archetype);

/// Whether a hunter may be put there.
bool can_place_sensor(const Grid& grid, Coord at);

/// Maps of the time that a hunter takes to detect a player on each square, and of the noises that
/// it hears from each. `world` is that of the request's night. Throws InputError.
Figure sensor_figure(const Game& game, const std::shared_ptr<const World>& world,
                     const SensorRequest& request);

/// Adds the KEY=VALUE texts by which the game differs from its file to the footer.
void note_sensor_changes(Figure& figure, const std::vector<std::string>& changes);

}  // namespace aislelab
