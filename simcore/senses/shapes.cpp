// The vision shapes.
#include "simcore/senses/eyesight.h"
#include "simcore/world/angles.h"

namespace aislelab {
namespace {

/// Where a player is from a hunter's eyes, in metres.
struct Bearing {
    /// Along the facing, and across it to the right.
    double ahead = 0;
    double aside = 0;
    double distance = 0;
    /// After weather and darkness.
    double range = 0;
    /// Scales every angle and width.
    double widening = 1;
    /// Scales the focal angle again.
    double focus_widening = 1;
    bool moving = true;

    [[nodiscard]] double degrees() const { return degrees_off(ahead, aside); }
};

constexpr bool within_metres(double value, double limit) {
    return value <= limit + boundary_slack;
}

/// Whether `degrees` off the facing is inside a cone of this whole angle.
constexpr bool within_cone(double degrees, double whole_angle) {
    return degrees <= whole_angle / 2 + angle_slack;
}

bool is_in_cone(const VisionTuning& vision, const Bearing& at) {
    const double half_angle = std::min(180.0, vision.angle * at.widening / 2);
    // `ahead` is the dot product of the facing and the offset. The cosine lies between the first
    // terms of its series, which settle all but the cases near the edge.
    const double radians = half_angle * (std::numbers::pi / 180);
    const double below = 1 - radians * radians / 2;
    const double above = below + radians * radians * radians * radians / 24;
    return within_metres(below * at.distance, at.ahead) &&
           (above * at.distance < at.ahead ||
            within_metres(unit_at(half_angle).x * at.distance, at.ahead));
}

bool is_in_taper(const VisionTuning& vision, const Bearing& at) {
    const double half_angle = part_way(vision.near_half_angle, vision.far_half_angle,
                                       at.range > 0 ? at.distance / at.range : 0);
    return within_cone(at.degrees(), 2 * half_angle * at.widening);
}

bool is_in_box(const VisionTuning& vision, const Bearing& at) {
    return within_metres(0, at.ahead) && within_metres(at.ahead, at.range) &&
           within_metres(std::abs(at.aside), vision.width * at.widening / 2);
}

/// The points are in units of the range, ahead and to the right. Inside is by the even-odd rule.
bool is_in_polygon(const VisionTuning& vision, const Bearing& at) {
    if (!vision.polygon || at.range * at.widening <= 0) {
        return false;
    }
    const Vec2 point{at.ahead / at.range, at.aside / (at.range * at.widening)};
    bool inside = false;
    Vec2 from = vision.polygon->back();
    for (const Vec2 to : *vision.polygon) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

Glimpse glimpse_in_zones(const VisionTuning& vision, const Bearing& at) {
    const double degrees = at.degrees();
    const double focal = vision.focal_angle * at.widening * at.focus_widening;
    if (within_cone(degrees, focal)) {
        return {Zone::focal};
    }
    if (within_metres(at.distance, vision.proximity)) {
        return {Zone::proximity};
    }
    const double peripheral = vision.peripheral_angle * at.widening;
    if (!within_cone(degrees, peripheral) ||
        !within_metres(at.distance, at.range * vision.peripheral_range)) {
        return {};
    }
    const double outwards = vision.smooth ? (2 * degrees - focal) / (peripheral - focal) : 1;
    return {Zone::peripheral, part_way(1, vision.peripheral_rate, std::min(outwards, 1.0)) *
                                  (at.moving ? 1 : vision.peripheral_still)};
}

/// A box from the hunter to the range, widest where the near zone ends. A half circle rounds each
/// end: the far one lies inside the range, and the near one behind the hunter is flattened to a
/// quarter of its depth.
Glimpse glimpse_in_coffin(const VisionTuning& vision, const Bearing& at) {
    constexpr double flattening = 4;
    const double widest = vision.width * at.widening / 2;
    const double end = std::min(widest * vision.end_width, at.range);
    const double foot = at.range - end;
    const double shoulder = std::min(at.range * vision.near_zone, foot);
    bool inside = false;
    if (at.ahead <= 0 || at.ahead >= foot) {
        const double beyond = at.ahead <= 0 ? at.ahead * flattening : at.ahead - foot;
        inside = within_metres(length({beyond, at.aside}), end);
    } else {
        const double towards_end = at.ahead < shoulder ? 1 - at.ahead / shoulder
                                                       : (at.ahead - shoulder) / (foot - shoulder);
        inside = within_metres(std::abs(at.aside), part_way(widest, end, towards_end));
    }
    if (!inside) {
        return {};
    }
    return within_metres(at.ahead, at.range * vision.near_zone)
               ? Glimpse{Zone::near_zone}
               : Glimpse{Zone::far_zone, vision.far_rate};
}

/// No shape reaches further from the hunter than its range and its greatest width allow.
Glimpse glimpse_in_shape(const VisionTuning& vision, const Bearing& at) {
    const bool in_range = within_metres(at.distance, at.range);
    const auto only_if = [](bool inside, Zone zone) { return Glimpse{inside ? zone : Zone::none}; };
    switch (vision.shape) {
        case VisionShape::all_round: return only_if(in_range, Zone::all_round);
        case VisionShape::bubble: return only_if(in_range, Zone::trigger);
        case VisionShape::box: return only_if(is_in_box(vision, at), Zone::trigger);
        case VisionShape::cone: return only_if(in_range && is_in_cone(vision, at), Zone::cone);
        case VisionShape::tapered: return only_if(in_range && is_in_taper(vision, at), Zone::cone);
        case VisionShape::zoned: return in_range ? glimpse_in_zones(vision, at) : Glimpse();
        case VisionShape::coffin: return glimpse_in_coffin(vision, at);
        case VisionShape::polygon:
            return only_if(in_range && is_in_polygon(vision, at), Zone::cone);
    }
    return {};
}

double most_widening(const VisionTuning& vision) {
    const bool widens = vision.while_turning == WhileTurning::widen;
    return std::max(1.0, vision.combat_widening) * std::max(1.0, widens ? vision.turn_widening : 1);
}

/// The cosine and sine of the widest angle to any point. A point behind the eyes counts as all
/// round.
Vec2 half_angle_of(const std::vector<Vec2>& polygon, double widening) {
    Vec2 widest{1, 0};
    for (const Vec2 point : polygon) {
        const Vec2 way = direction_of({point.x, std::abs(point.y) * widening}, widest);
        widest = way.x < widest.x ? way : widest;
    }
    return widest.x < 0 ? Vec2{-1, 0} : widest;
}

ViewBounds bounds_of_shape(const Tuning& tuning) {
    const VisionTuning& vision = tuning.vision;
    const double widening = most_widening(vision);
    const auto wedge = [&](double half_angle) {
        return unit_at(std::min(180.0, half_angle * widening));
    };
    const double focal = vision.focal_angle * std::max(1.0, tuning.hearing.focus_widening);
    switch (vision.shape) {
        case VisionShape::cone: return {wedge(vision.angle / 2)};
        case VisionShape::tapered:
            return {wedge(std::max(vision.near_half_angle, vision.far_half_angle))};
        case VisionShape::zoned:
            return {wedge(std::max(focal, vision.peripheral_angle) / 2), vision.proximity};
        case VisionShape::box: return {{0, 1}};
        case VisionShape::coffin: return {{0, 1}, vision.width * widening / 2};
        case VisionShape::polygon:
            return {vision.polygon ? half_angle_of(*vision.polygon, widening) : Vec2{1, 0}};
        default: return {};
    }
}

}  // namespace

double furthest_sight(const Tuning& tuning) {
    const VisionTuning& vision = tuning.vision;
    const double widening = most_widening(vision);
    const bool has_width = vision.shape == VisionShape::box || vision.shape == VisionShape::coffin;
    return std::max(vision.instant_radius, length({tuning.hunter.sight_range * vision.weather,
                                                   has_width ? vision.width * widening / 2 : 0}));
}

ViewBounds view_bounds(const Tuning& tuning) {
    const ViewBounds shape = bounds_of_shape(tuning);
    return {shape.half_angle, std::max(shape.circle, tuning.vision.instant_radius)};
}

Glimpse glimpse_at(const Tuning& tuning, const Viewer& viewer, Vec2 offset, double light,
                   bool moving) {
    const VisionTuning& vision = tuning.vision;
    const double distance = length(offset);
    if (distance <= vision.instant_radius && vision.instant_radius > 0) {
        constexpr double at_once = 1e9;
        return {Zone::proximity, at_once};
    }
    if (distance < vision.blind_spot - boundary_slack ||
        (viewer.turning && vision.while_turning == WhileTurning::pause)) {
        return {};
    }
    const bool widens = viewer.turning && vision.while_turning == WhileTurning::widen;
    return glimpse_in_shape(
        vision, {.ahead = dot(viewer.facing, offset),
                 .aside = cross(viewer.facing, offset),
                 .distance = distance,
                 .range = tuning.hunter.sight_range * viewer.range_scale * vision.weather *
                          part_way(vision.dark_range, 1, light),
                 .widening = (widens ? vision.turn_widening : 1) *
                             (viewer.in_combat ? vision.combat_widening : 1) *
                             part_way(vision.dark_angle, 1, light),
                 .focus_widening = viewer.listening ? tuning.hearing.focus_widening : 1,
                 .moving = moving});
}

}  // namespace aislelab
