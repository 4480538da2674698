#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_facts.h"
#include "simcore/formats/layouts/layout_options.h"

namespace aislelab {
namespace {

class PlaceLister {
public:
    PlaceLister(const Layout& plan, TableSink& sink) : plan_(&plan), sink_(&sink) {}

    void add(std::string_view kind, const std::string& name, Coord at,
             const std::vector<Coord>& stops = {}, const std::string& values = {}) const {
        std::vector<std::string> route;
        route.reserve(stops.size());
        for (const Coord stop : stops) {
            const Vec2 centre = plan_->imported.centre(stop);
            route.push_back(exact_text(centre.x) + " " + exact_text(centre.y));
        }
        const Vec2 centre = plan_->imported.centre(at);
        sink_->add({std::string(kind), name, std::int64_t{at.column}, std::int64_t{at.row},
                    centre.x, centre.y, join(route, ";"), values});
    }

    void add_post(std::size_t index, const SourceFacts& facts) const {
        const Post& post = plan_->parts.posts[index];
        std::vector<Coord> stops = post.route;
        std::vector<std::string> values;
        for (std::size_t stop = 0; stop < stops.size(); ++stop) {
            if (const auto blocked = facts.blocked_stops.find({index, stop});
                blocked != facts.blocked_stops.end()) {
                values.push_back(
                    fmt::format("turns_at={},{}", stops[stop].column, stops[stop].row));
                stops[stop] = blocked->second;
            }
        }
        if (!stops.empty()) {
            stops.insert(stops.begin(), post.at);
        }
        if (!post.archetype.empty()) {
            values.push_back("type=" + post.archetype);
        }
        if (post.facing) {
            values.push_back("facing=" + exact_text(*post.facing));
        }
        if (post.wave > 0) {
            values.push_back(fmt::format("wave={}", post.wave));
        }
        if (post.route_order == RouteOrder::back_and_forth) {
            values.emplace_back("route_order=back_and_forth");
        }
        for (const PlacedValue& value : post.values) {
            values.push_back(value.key + "=" + value.text);
        }
        add(post.camera ? "camera" : "hunter", post.name, post.at, stops, join(values, ";"));
    }

    /// A hunter's marker is left to its post, if it has one.
    void add_markers(std::size_t kind) const {
        const std::string& letters = plan_->letters;
        const char letter = marker::all[kind];
        for (std::size_t square = letters.find(letter); square != std::string::npos;
             square = letters.find(letter, square + 1)) {
            const Coord at{static_cast<int>(square) % plan_->width,
                           static_cast<int>(square) / plan_->width};
            if (letter != marker::hunter ||
                std::ranges::count(plan_->parts.posts, at, &Post::at) == 0) {
                add(marker_names[kind], "", at);
            }
        }
    }

    void add_spots(std::string_view kind, const std::vector<Spot>& spots) const {
        for (const Spot& spot : spots) {
            add(kind, spot.name, spot.at);
        }
    }

private:
    const Layout* plan_;
    TableSink* sink_;
};

void list_places_of_plan(const Layout& plan, const SourceFacts& facts, TableSink& sink) {
    sink.begin({"kind", "name", "column", "row", "source_x", "source_y", "route", "values"});
    const PlaceLister list(plan, sink);
    const PlanParts& parts = plan.parts;
    for (std::size_t kind = 0; kind < marker_names.size(); ++kind) {
        list.add_markers(kind);
    }
    for (std::size_t post = 0; post < parts.posts.size(); ++post) {
        list.add_post(post, facts);
    }
    for (const Door& door : parts.doors) {
        list.add("door", door.name, door.at, {},
                 (door.shut ? "shut" : "open") + (door.key.empty() ? "" : ";key=" + door.key));
    }
    for (const Searchlight& light : parts.searchlights) {
        list.add("searchlight", "", light.path.front(), light.path);
    }
    list.add_spots("pickup", parts.pickups);
    list.add_spots("use", parts.uses);
    list.add_spots("hide", parts.hiding_places);
    for (const Checkpoint& checkpoint : parts.checkpoints) {
        list.add("checkpoint", checkpoint.name, checkpoint.at);
    }
    for (const Area& area : parts.areas) {
        for (const Patch& patch : area.patches) {
            list.add("area", area.name, patch.first, {},
                     fmt::format("to={},{}", patch.last.column, patch.last.row));
        }
    }
    sink.end();
}

}  // namespace

void list_layout_places(const Game& game, const Given& layout, const PlanOptions& options,
                        TableSink& sink) {
    if (const std::shared_ptr<const Layout> own = find_own_layout(game, layout, options)) {
        list_places_of_plan(*own, {}, sink);
        return;
    }
    PlanImport import = open_plan(game, layout.folder / layout.text, options);
    const Layout plan = import_plan(import, options, PlanUse::inspect);
    list_places_of_plan(plan, import.facts, sink);
}

}  // namespace aislelab
