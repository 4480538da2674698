#include "simcore/figures/axis_scales.h"

#include "simcore/base/text.h"

namespace aislelab {

std::vector<double> sorted_values(const Axis& axis) {
    std::vector<double> values = axis.values;
    std::ranges::sort(values);
    return values;
}

std::string subject_of(const Game& game, const Axis& axis) {
    const std::string label = axis_label(game, {axis.key, Operator::set, {}});
    return lower_case(label.substr(0, 1)) + label.substr(1, label.rfind(" (") - 1);
}

Scale stepped_scale(const Game& game, const Axis& axis) {
    const std::vector<double> values = sorted_values(axis);
    const Parameter& parameter = *game.setting(axis.key).parameter;
    Scale scale{axis_label(game, axis), -0.5, static_cast<double>(values.size()) - 0.5};
    for (const double value : values) {
        scale.ticks.push_back(
            {static_cast<double>(scale.ticks.size()),
             parameter.is_category() ? parameter.text_of(value) : short_text(value)});
    }
    return scale;
}

}  // namespace aislelab
