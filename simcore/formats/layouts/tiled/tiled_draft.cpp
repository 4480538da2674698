#include "simcore/formats/layouts/tiled/tiled_draft.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/element.h"
#include "simcore/formats/layouts/legend.h"

namespace aislelab {
namespace {

/// Pale if it can be walked on, dark if it gives cover.
std::string fixture_tile_colour(const Fixture& fixture, std::size_t index) {
    constexpr std::array<std::string_view, 4> dark{"7a5c3e", "3b3f46", "3e5c8a", "3f7f86"};
    constexpr std::array<std::string_view, 4> bright{"d9b44a", "7fb069", "d98a7e", "a992c9"};
    return std::string(fixture.player_crosses
                           ? "eeeae2"
                           : (fixture.blocks_sight ? dark : bright)[index % dark.size()]);
}

std::string mark_tile_colour(PlanLayer layer, char mark) {
    const int step = (mark - '0') * 28;
    switch (layer) {
        case PlanLayer::light: return fmt::format("{0:02x}{0:02x}{1:02x}", step, step / 2);
        case PlanLayer::ambient: return fmt::format("{0:02x}{0:02x}ff", 255 - step);
        case PlanLayer::height: return fmt::format("{0:02x}b0{0:02x}", 255 - step);
        case PlanLayer::areas: return fmt::format("{:06x}", mark * 0x3d7b59 % 0x1000000);
        case PlanLayer::forbidden: break;
    }
    return "d02010";
}

class TiledDrafter {
public:
    TiledDrafter(const Layout& layout, std::span<const Fixture> fixtures)
        : layout_(&layout), fixtures_(fixtures) {}

    TiledDraft draft() {
        add_fixtures();
        for (std::size_t i = 0; i < plan_layer_names.size(); ++i) {
            if (!layout_->parts.layers[i].empty()) {
                add_marks(static_cast<PlanLayer>(i), plan_layer_names[i]);
            }
        }
        add_markers();
        add_places();
        if (const int times = layout_->parts.subdivision; times > 1) {
            draft_.properties.push_back({"subdivided", "int", std::to_string(times)});
        }
        return std::move(draft_);
    }

private:
    /// Where a fixture has taken a name, the name no longer says what a thing is.
    [[nodiscard]] bool is_taken(std::string_view name) const {
        return std::ranges::count(fixtures_, name, &Fixture::name) > 0;
    }

    [[nodiscard]] std::vector<DraftProperty> saying_part(std::string_view name) const {
        if (!is_taken(name)) {
            return {};
        }
        return {{"part", "string", std::string(name)}};
    }

    [[nodiscard]] std::string gid_rows(const std::string& letters,
                                       const std::function<std::size_t(char)>& gid_of) const {
        std::vector<std::string> rows;
        std::vector<std::size_t> gids(layout_->width);
        for (std::size_t start = 0; start < letters.size(); start += gids.size()) {
            std::ranges::transform(letters.substr(start, gids.size()), gids.begin(), gid_of);
            rows.push_back(fmt::format("{}", fmt::join(gids, ",")));
        }
        return join(rows, ",\n");
    }

    /// Markers stand on floor, or on no tile if the game has no floor.
    void add_fixtures() {
        for (const Fixture& fixture : fixtures_) {
            draft_.tiles.push_back(
                {fixture.name, fixture_tile_colour(fixture, draft_.tiles.size())});
        }
        const auto gid_of = [&](char letter) -> std::size_t {
            const auto fixture = is_marker_letter(letter)
                                     ? std::ranges::find(fixtures_, "floor", &Fixture::name)
                                     : std::ranges::find(fixtures_, letter, &Fixture::letter);
            return fixture != fixtures_.end() ? fixture - fixtures_.begin() + 1 : 0;
        };
        draft_.tile_layers.push_back({"fixtures", 1, gid_rows(layout_->letters, gid_of)});
    }

    /// There is a tile for each digit too, to paint with.
    void add_marks(PlanLayer layer, std::string_view name) {
        const std::string& marks = layout_->parts.layer(layer);
        std::array<std::size_t, 256> gids{};
        for (char mark = '0'; mark <= 'z'; ++mark) {
            if (is_mark_of(layer, mark) && (mark <= '9' || marks.find(mark) != std::string::npos)) {
                DraftTile tile{std::string(name), mark_tile_colour(layer, mark), saying_part(name)};
                if (layer != PlanLayer::forbidden) {
                    tile.properties.push_back({"value", "string", {mark}});
                }
                draft_.tiles.push_back(std::move(tile));
                gids[mark] = draft_.tiles.size();
            }
        }
        draft_.tile_layers.push_back({name, 0.5, gid_rows(marks, [&](char mark) {
                                          return gids[static_cast<unsigned char>(mark)];
                                      })});
    }

    void add_markers() {
        std::vector<DraftObject> points;
        for (int square = 0; square < std::ssize(layout_->letters); ++square) {
            if (const char letter = layout_->letters[square]; is_marker_letter(letter)) {
                const std::string_view name = marker_names[marker::all.find(letter)];
                points.push_back({std::string(name),
                                  name,
                                  {{square % layout_->width, square / layout_->width}}});
                if (is_taken(name)) {
                    points.back().properties.push_back({"fixture", "string", {letter}});
                }
            }
        }
        draft_.object_layers.push_back({"markers", std::move(points)});
    }

    [[nodiscard]] DraftObject object_of_place(std::string_view kind, const std::string& name,
                                              Coord at,
                                              std::string_view longest_property = {}) const {
        if (std::max(name.size(), longest_property.size()) > longest_label) {
            throw InputError(fmt::format("the {} at {},{} has a name past the limit of {} bytes",
                                         kind, at.column, at.row, longest_label));
        }
        DraftObject object{name, kind, {at}, saying_part(kind)};
        // A class is enough, unless the place is named after a fixture or marker.
        if (Legend(fixtures_).known_name(name)) {
            object.properties = {{"part", "string", std::string(kind)}};
        }
        return object;
    }

    [[nodiscard]] DraftObject object_of_patch(std::string_view kind, const std::string& name,
                                              const Patch& patch) const {
        DraftObject object = object_of_place(kind, name, patch.first);
        object.squares.push_back(patch.last);
        object.is_rectangle = true;
        return object;
    }

    [[nodiscard]] DraftObject object_of_post(const Post& post) const {
        DraftObject object =
            object_of_place(post.camera ? "camera" : "post", post.name, post.at, post.archetype);
        object.squares.insert(object.squares.end(), post.route.begin(), post.route.end());
        if (!post.archetype.empty()) {
            object.properties.push_back({"archetype", "string", post.archetype});
        }
        if (post.facing) {
            object.properties.push_back({"facing", "float", exact_text(*post.facing)});
        }
        if (post.wave > 0) {
            object.properties.push_back({"wave", "int", std::to_string(post.wave)});
        }
        if (post.route_order == RouteOrder::back_and_forth) {
            object.properties.push_back({"route_order", "string", "back_and_forth"});
        }
        for (const PlacedValue& value : post.values) {
            object.properties.push_back({value.key, "string", value.text});
        }
        return object;
    }

    void add_objective_places(std::vector<DraftObject>& places) const {
        const PlanParts& parts = layout_->parts;
        for (const auto& [kind, spots] :
             {std::pair("pickup", &parts.pickups), std::pair("use", &parts.uses),
              std::pair("hide", &parts.hiding_places)}) {
            for (const Spot& spot : *spots) {
                places.push_back(object_of_place(kind, spot.name, spot.at));
            }
        }
        for (const Checkpoint& checkpoint : parts.checkpoints) {
            places.push_back(object_of_place("checkpoint", checkpoint.name, checkpoint.at));
            const std::size_t id = draft_.object_layers.front().objects.size() + places.size();
            for (const Patch& patch : checkpoint.covers) {
                places.push_back(object_of_patch("checkpoint", {}, patch));
                places.back().properties.push_back({"checkpoint", "object", std::to_string(id)});
            }
        }
        for (const Area& area : parts.areas) {
            for (const Patch& patch : area.patches) {
                places.push_back(object_of_patch("area", area.name, patch));
            }
        }
    }

    void add_places() {
        std::vector<DraftObject> places;
        std::ranges::transform(layout_->parts.posts, std::back_inserter(places),
                               [&](const Post& post) { return object_of_post(post); });
        for (const Door& door : layout_->parts.doors) {
            places.push_back(object_of_place("door", door.name, door.at, door.key));
            places.back().properties.push_back({"shut", "bool", door.shut ? "true" : "false"});
            if (!door.key.empty()) {
                places.back().properties.push_back({"key", "string", door.key});
            }
        }
        for (const Searchlight& light : layout_->parts.searchlights) {
            places.push_back({{}, "searchlight", light.path, saying_part("searchlight")});
        }
        add_objective_places(places);
        if (!places.empty()) {
            draft_.object_layers.push_back({"places", std::move(places)});
        }
    }

    const Layout* layout_;
    std::span<const Fixture> fixtures_;
    TiledDraft draft_;
};

}  // namespace

TiledDraft tiled_draft_of(const Layout& layout, std::span<const Fixture> fixtures) {
    return TiledDrafter(layout, fixtures).draft();
}

}  // namespace aislelab
