#include "simcore/formats/game/sweep_design.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::int64_t default_design_points = 64;

/// An axis that no bot of the sweep feels would only draw a flat line.
void check_key_is_played(const SweepSpec& spec, const std::string& key) {
    if (is_persona_key(key) && std::ranges::count(spec.personas, split(key, '.')[1]) == 0) {
        throw InputError("that persona does not play in this sweep; add it to the personas");
    }
}

void resolve_axes(const SweepOptions& options, SweepSpec& spec) {
    for (const Given& given : options.vary) {
        located(given.place, [&] {
            spec.axes.push_back(
                (spec.listed ? parse_listed_axis : parse_axis)(spec.game, given.text));
            check_key_is_played(spec, spec.axes.back().key);
            if (spec.listed && spec.axes.back().values.size() != spec.axes[0].values.size()) {
                throw InputError(fmt::format("a list has one value for each point, and {} has {}",
                                             spec.axes[0].key, spec.axes[0].values.size()));
            }
        });
    }
}

void resolve_crowds(const Given& given, SweepSpec& spec) {
    for (const std::string& crowd : split(given.text, ',')) {
        spec.crowds.push_back(parse_whole_number(crowd, 1, limits::points));
    }
    if (std::ssize(spec.crowds) != spec.point_count()) {
        throw InputError(fmt::format("give one for each of the {} points", spec.point_count()));
    }
}

}  // namespace

std::vector<Span> parse_spans(const SweepSpec& spec, const std::vector<Given>& texts) {
    std::vector<Span> spans;
    for (const Given& given : texts) {
        located(given.place, [&] {
            const Span span = parse_span(spec.game, given.text);
            check_key_is_played(spec, span.key);
            for (const Span& earlier : spans) {
                if (spec.game.keys_overlap(earlier.key, span.key)) {
                    throw InputError(earlier.key + " already moves this value; keep one");
                }
            }
            spans.push_back(span);
        });
    }
    return spans;
}

void list_points(SweepSpec& spec, const std::vector<Span>& spans,
                 const std::vector<UnitPoint>& points) {
    spec.listed = true;
    spec.axes.clear();
    for (std::size_t i = 0; i < spans.size(); ++i) {
        Axis& axis = spec.axes.emplace_back(Axis{spans[i].key, spans[i].op, {}});
        for (const UnitPoint& point : points) {
            axis.values.push_back(spans[i].at(point[i]));
        }
    }
}

void resolve_design(const SweepOptions& options, SweepSpec& spec) {
    Given design = options.design.value_or(Given{"grid", {}});
    design.text = lower_case(design.text);
    const bool spread = design.text == "latin" || design.text == "sobol";
    spec.listed = design.text != "grid";
    if (spec.listed && !spread && design.text != "list") {
        throw InputError(design.place + ": expected one of grid, latin, sobol, list");
    }
    if (spec.listed && options.vary.empty()) {
        throw InputError(design.place + ": a design needs a parameter to vary");
    }
    if (spread) {
        const std::vector<Span> spans = parse_spans(spec, options.vary);
        const std::int64_t count =
            whole_option(options.points, default_design_points, 2, limits::points);
        list_points(spec, spans,
                    (design.text == "latin" ? latin_hypercube : sobol_points)(count, spans.size(),
                                                                              spec.seed));
    } else if (options.points) {
        throw InputError(options.points->place + ": this is for the latin and sobol designs");
    } else {
        resolve_axes(options, spec);
    }
    if (options.crowds) {
        spec.check_size();
        located(options.crowds->place, [&] { resolve_crowds(*options.crowds, spec); });
    }
}

}  // namespace aislelab
