#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "simcore/world/geometry.h"

// How a hunter senses, and what a player can do about it. sense_parameters.cpp gives each member's
// unit, limits and meaning.
namespace aislelab {

enum class VisionShape : std::uint8_t {
    all_round,
    bubble,
    box,
    cone,
    tapered,
    zoned,
    coffin,
    polygon
};
inline constexpr std::array<std::string_view, 8> vision_shape_names{
    "all_round", "bubble", "box", "cone", "tapered", "zoned", "coffin", "polygon"};

enum class HearingModel : std::uint8_t { radius, occluded, path, areas, snr };
inline constexpr std::array<std::string_view, 5> hearing_model_names{"radius", "occluded", "path",
                                                                     "areas", "snr"};

enum class WhileTurning : std::uint8_t { same, widen, pause };
inline constexpr std::array<std::string_view, 3> while_turning_names{"same", "widen", "pause"};

enum class Occlusion : std::uint8_t { grid, single_ray, multi_ray };
inline constexpr std::array<std::string_view, 3> occlusion_names{"grid", "single_ray", "multi_ray"};

enum class RayRule : std::uint8_t { count, share, graded };
inline constexpr std::array<std::string_view, 3> ray_rule_names{"count", "share", "graded"};

enum class AwarenessModel : std::uint8_t { instant, timer, meter };
inline constexpr std::array<std::string_view, 3> awareness_model_names{"instant", "timer", "meter"};

enum class SensePriority : std::uint8_t { sight, sound };
inline constexpr std::array<std::string_view, 2> sense_priority_names{"sight", "sound"};

enum class Stance : std::uint8_t { stand, crouch, prone };
inline constexpr std::array<std::string_view, 3> stance_names{"stand", "crouch", "prone"};

struct VisionTuning {
    bool seal_diagonals{};
    VisionShape shape{};
    double angle{};
    double width{};
    double near_half_angle{};
    double far_half_angle{};
    double focal_angle{};
    double peripheral_angle{};
    double peripheral_range{};
    double peripheral_rate{};
    double peripheral_still{};
    double proximity{};
    bool smooth{};
    double end_width{};
    double near_zone{};
    double far_rate{};
    /// In shares of the range, ahead and to the right. It is no parameter; null if the game gives
    /// none.
    std::shared_ptr<const std::vector<Vec2>> polygon;
    double instant_radius{};

    WhileTurning while_turning{};
    double turn_widening{};
    double combat_widening{};
    double blind_spot{};
    double vertical_angle{};
    double eye_height{};
    double weather{};
    double dark_range{};
    double dark_angle{};

    Occlusion occlusion{};
    int body_points{};
    RayRule ray_rule{};
    int rays_needed{};
    double ray_share{};
    double head_weight{};
    double chest_weight{};
    double partial_rate{};
};

struct FillTuning {
    double falloff{};
    double shadow{};
    double crouch{};
    double prone{};
    double still{};
    double sprint{};
    double disguise{};
    double faintest{};
};

struct AwarenessTuning {
    AwarenessModel model{};
    double threshold{};
    double combat_threshold{};
    double acquire_time{};
    double confirm_time{};
    double drain_time{};
    double alert_drain{};
    double first_cue{};
    double second_cue{};
};

struct HearingTuning {
    HearingModel model{};
    double wall_factor{};
    double door_factor{};
    double hop_factor{};
    int most_hops{};
    double opening_width{};
    double falloff{};
    double ambient{};
    double threshold{};
    double behind{};
    bool speed_scaling{};
    double unaware{};
    double agitated{};
    double alerted{};
    double acuity{};
    double off_screen{};
    double focus_time{};
    double focus_widening{};
    SensePriority priority{};
    double presence{};
};

struct SensingTuning {
    double interval{};
    double combat_share{};
    double far_range{};
    double far_interval{};
};

struct LightTuning {
    double level{};
    double blackout{};
    double flare_radius{};
    double flare_time{};
    double searchlight_radius{};
    double searchlight_speed{};
};

struct StanceTuning {
    double head_height{};
    double chest_height{};
    double pelvis_height{};
    double crouch_height{};
    double prone_height{};
    double crouch_speed{};
    double prone_speed{};
    double low_noise{};
    bool drops_pelvis{};
    bool disguised{};

    [[nodiscard]] double speed_of(Stance stance) const {
        return std::array{1.0, crouch_speed, prone_speed}[static_cast<std::size_t>(stance)];
    }
    [[nodiscard]] double height_of(Stance stance) const {
        return std::array{1.0, crouch_height, prone_height}[static_cast<std::size_t>(stance)];
    }
};

}  // namespace aislelab
