#include "simcore/formats/layouts/tiled_parts.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/places_text.h"
#include "simcore/formats/layouts/plan_parts_text.h"

namespace aislelab {
namespace {

bool door_is_shut(const LabelChain& labels) {
    const std::string value = lower_case(labels.property("shut"));
    if (value == "true" || value == "1") {
        return true;
    }
    if (!value.empty() && value != "false" && value != "0") {
        throw InputError(fmt::format("shut: '{}' is not true or false", value));
    }
    return false;
}

Post post_from_labels(const std::vector<Coord>& squares, const LabelChain& labels) {
    Post post{.at = squares.front(),
              .archetype = labels.property("archetype"),
              .route = {squares.begin() + 1, squares.end()}};
    if (const std::string facing = labels.property("facing"); !facing.empty()) {
        post.facing = parse_facing(facing);
    }
    if (const std::string wave = labels.property("wave"); !wave.empty()) {
        post.wave =
            static_cast<int>(located("wave", [&] { return parse_whole_number(wave, 0, 2); }));
    }
    return post;
}

}  // namespace

std::string LabelChain::property(std::string_view name) const {
    for (const TiledLabels* own : labels) {
        if (const auto found = own->properties.find(name); found != own->properties.end()) {
            return found->second;
        }
    }
    return {};
}

bool LabelChain::describes_post() const {
    return !(property("archetype") + property("facing") + property("wave")).empty();
}

std::optional<char> TiledParts::mark_of(PlanLayer layer, const LabelChain& labels) {
    if (layer == PlanLayer::forbidden) {
        return 'x';
    }
    const std::string value = labels.property("value");
    if (value.empty()) {
        return std::nullopt;
    }
    if (value.size() > 1 || !is_mark_of(layer, value[0])) {
        throw InputError(fmt::format("'{}' is not a value of the layer {}; give {}", value,
                                     plan_layer_names[static_cast<std::size_t>(layer)],
                                     layer == PlanLayer::areas ? "one letter or digit" : "0 to 9"));
    }
    return value[0];
}

void TiledParts::paint(PlanLayer layer, std::size_t first_square, std::size_t count, char mark) {
    std::string& marks = plan_.parts.layer(layer);
    marks.resize(static_cast<std::size_t>(plan_.width) * plan_.height, unpainted);
    marks.replace(first_square, count, count, mark);
}

void TiledParts::add_place(PartKind kind, const std::vector<Coord>& squares,
                           const std::string& name, const LabelChain& labels, int line) {
    if (kind == PartKind::route) {
        if (squares.size() < 2) {
            throw InputError("a route is a polyline or polygon that starts on its hunter");
        }
        routes_.emplace_back(line, squares);
    } else if (kind == PartKind::searchlight) {
        add_checked({.searchlights = {{squares}}});
    } else if (kind == PartKind::door) {
        add_checked({.doors = {{squares.front(), door_is_shut(labels)}}});
    } else {
        Post post = post_from_labels(squares, labels);
        post.name = name;
        post.camera = kind == PartKind::camera;
        if (post.camera && (!post.route.empty() || post.wave > 0)) {
            throw InputError("a camera has no route and no wave");
        }
        add_checked({.posts = {post}});
    }
}

/// Goes by way of the text form, so that both formats have the same rules and limits.
void TiledParts::add_checked(const PlanParts& parts) {
    parse_place(trim(places_text(parts)), {}, plan_);
}

void TiledParts::finish(Layout& layout, const std::string& file) {
    std::vector<Post>& posts = plan_.parts.posts;
    for (const auto& route : routes_) {
        located(fmt::format("{}:{}", file, route.first), [&] {
            const Coord start = route.second.front();
            if (layout.letter(start) == marker::hunter &&
                std::ranges::count(posts, start, &Post::at) == 0) {
                add_checked({.posts = {{.at = start}}});
            }
            const auto post = std::ranges::find(posts, start, &Post::at);
            if (post == posts.end() || post->camera || !post->route.empty()) {
                throw InputError(fmt::format(
                    "this route starts on square {},{}, which has no hunter that lacks one",
                    start.column, start.row));
            }
            post->route.assign(route.second.begin() + 1, route.second.end());
        });
    }
    for (std::string& marks : plan_.parts.layers) {
        if (marks.find_first_not_of(unpainted) == std::string::npos) {
            marks.clear();
        }
    }
    layout.parts = std::move(plan_.parts);
}

}  // namespace aislelab
