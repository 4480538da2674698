#pragma once

#include <vector>

#include "simcore/tuning/sense_tuning.h"
#include "simcore/world/grid.h"

// Who looks, at whom, and what comes of it.
namespace aislelab {

enum class Alertness : std::uint8_t { unaware, agitated, alerted };

enum class Motion : std::uint8_t { standing, walking, sprinting };

/// The part of a vision shape that holds the player. Results files hold these numbers: add at the
/// end.
enum class Zone : std::uint8_t {
    none,
    all_round,
    /// A bubble or box, in which nothing hides the player.
    trigger,
    cone,
    focal,
    peripheral,
    proximity,
    near_zone,
    far_zone,
};
inline constexpr std::array<std::string_view, 9> zone_names{
    "none", "all_round", "trigger", "cone", "focal", "peripheral", "proximity", "near", "far"};

/// A hunter's eyes and ears at one moment.
struct Viewer {
    Vec2 position;
    Square square = no_square;
    Vec2 facing{1, 0};
    Alertness alertness = Alertness::unaware;
    bool in_combat = false;
    bool turning = false;
    bool listening = false;
    /// Scales its fill rate.
    double keenness = 1;
    /// Scales its sight range: a bot's error about it.
    double range_scale = 1;
};

/// A player as hunters sense them.
struct Target {
    Vec2 position;
    Square square = no_square;
    Vec2 facing{1, 0};
    Stance stance = Stance::stand;
    Motion motion = Motion::standing;
    /// Wearing a disguise, with no weapon out. A sprint or a forbidden zone still spoils it.
    bool disguised = false;
    /// The noise of their work, as a share of the loudest step's.
    float work_share = 1;
};

/// One look, with the factors that went into it.
struct Look {
    Zone zone = Zone::none;
    /// How fast awareness fills; 0 when the player is not seen.
    double rate = 0;
    double light = 1;
    Stance stance = Stance::stand;
    /// Both 0 when no ray was cast.
    int rays_clear = 0;
    int rays_cast = 0;
    /// Elementary tests made: one for the shape, and one for each square that a ray crossed.
    int tests = 1;

    [[nodiscard]] bool visible() const { return rate > 0; }
};

/// A ray as it was cast, for drawing.
struct CastRay {
    Vec2 from;
    Vec2 end;
    bool clear = false;
};

/// Far away, a hunter makes do with grid occlusion and radius hearing.
enum class Detail : std::uint8_t { full, simple };

}  // namespace aislelab
