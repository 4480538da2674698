#include "simcore/formats/layouts/plan_parts_text.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/formats/layouts/lines.h"
#include "simcore/formats/layouts/places_text.h"

namespace aislelab {
namespace {

/// A row of a plan could be in brackets too, but not with a word in small letters between them.
bool is_parts_heading(std::string_view line) {
    return line.size() > 4 && line.front() == '[' && line.back() == ']' &&
           std::ranges::all_of(line.substr(1, line.size() - 2),
                               [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

std::string_view marks_allowed_in(PlanLayer layer) {
    if (layer == PlanLayer::forbidden) {
        return "x";
    }
    return layer == PlanLayer::areas ? "a letter or a digit" : "a digit";
}

class PartsReader {
public:
    explicit PartsReader(Layout& layout)
        : layout_(&layout), plan_letters_(layout.letters.begin(), layout.letters.end()) {}

    void read(std::string_view line, const std::string& place) {
        if (is_parts_heading(line)) {
            finish();
            begin(std::string(line.substr(1, line.size() - 2)));
        } else if (layer_) {
            add_row(line);
        } else if (!line.starts_with('#')) {
            parse_place(line, {place}, *layout_);
        }
    }

    void finish() {
        if (!layer_) {
            return;
        }
        std::string& marks = layout_->parts.layer(*layer_);
        if (marks.size() != layout_->letters.size()) {
            throw InputError(fmt::format("[{}] has {}, and the plan has {}", seen_.back(),
                                         counted(std::ssize(marks) / layout_->width, "row"),
                                         layout_->height));
        }
        if (marks.find_first_not_of(unpainted) == std::string::npos) {
            marks.clear();
        }
    }

private:
    void begin(const std::string& name) {
        std::vector<std::string> known(plan_layer_names.begin(), plan_layer_names.end());
        known.emplace_back("places");
        const auto found = std::ranges::find(known, name);
        if (found == known.end()) {
            throw InputError(fmt::format("unknown section [{}]{}", name, suggestion(name, known)));
        }
        if (std::ranges::count(seen_, name) > 0) {
            throw InputError(fmt::format("[{}] comes twice", name));
        }
        seen_.push_back(name);
        layer_.reset();
        if (name != "places") {
            layer_ = static_cast<PlanLayer>(found - known.begin());
        }
    }

    void add_row(std::string_view row) {
        std::string& marks = layout_->parts.layer(*layer_);
        if (marks.size() == layout_->letters.size()) {
            throw InputError(fmt::format("[{}] has more rows than the plan's {}", seen_.back(),
                                         layout_->height));
        }
        if (std::ssize(row) != layout_->width) {
            throw InputError(fmt::format("this row of [{}] has {} squares, and the plan's have {}",
                                         seen_.back(), row.size(), layout_->width));
        }
        for (std::size_t column = 0; column < row.size(); ++column) {
            // A layer may be painted over a copy of the plan, which may have been edited since.
            const char mark = row[column];
            const bool is_copy =
                mark == layout_->letters[marks.size()] && mark >= 'A' && mark <= 'Z';
            if (!is_mark_of(*layer_, mark) && !plan_letters_.contains(mark)) {
                throw InputError(
                    fmt::format("column {} of [{}] is not {}, a dot or a letter of the plan",
                                column + 1, seen_.back(), marks_allowed_in(*layer_)));
            }
            marks += is_mark_of(*layer_, mark) && !is_copy ? mark : unpainted;
        }
    }

    Layout* layout_;
    std::set<char> plan_letters_;
    std::optional<PlanLayer> layer_;
    std::vector<std::string> seen_;
};

}  // namespace

std::size_t start_of_plan_parts(std::string_view text) {
    FilledLines lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (is_parts_heading(line)) {
            return line.data() - text.data();
        }
    }
    return text.size();
}

void parse_plan_parts(std::string_view text, const TextOrigin& origin, Layout& layout) {
    if (text.empty()) {
        return;
    }
    PartsReader reader(layout);
    FilledLines lines(text, origin.first_line);
    std::string place;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        place = fmt::format("{}:{}", origin.file, lines.number());
        located(place, [&] { reader.read(line, place); });
    }
    located(place, [&] { reader.finish(); });
}

std::string plan_parts_text(const Layout& layout) {
    std::string text;
    for (std::size_t i = 0; i < plan_layer_names.size(); ++i) {
        const std::string& marks = layout.parts.layers[i];
        text += marks.empty() ? "" : fmt::format("\n[{}]\n", plan_layer_names[i]);
        for (std::size_t start = 0; start < marks.size(); start += layout.width) {
            text.append(marks, start, layout.width) += '\n';
        }
    }
    const std::string places = places_text(layout.parts);
    return places.empty() ? text : text + "\n[places]\n" + places;
}

double parse_facing(std::string_view text) {
    constexpr std::array<std::string_view, 8> compass{"east", "southeast", "south", "southwest",
                                                      "west", "northwest", "north", "northeast"};
    if (const auto* point = std::ranges::find(compass, lower_case(text)); point != compass.end()) {
        return 45.0 * static_cast<double>(point - compass.begin());
    }
    const std::optional<double> degrees = to_number(text);
    if (!degrees || *degrees < 0 || *degrees > 360) {
        throw InputError(fmt::format(
            "'{}' is not a facing: give 0 to 360 degrees clockwise from east, or one of {}", text,
            fmt::join(compass, ", ")));
    }
    return *degrees;
}

}  // namespace aislelab
