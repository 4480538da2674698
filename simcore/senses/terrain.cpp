#include "simcore/senses/terrain.h"

#include "simcore/tuning/roster.h"
#include "simcore/world/angles.h"

namespace aislelab {
namespace {

constexpr double height_of_the_outside = 1e6;
constexpr int hum_reach = 8;  // squares, by when it has lost 18 dB
constexpr double inverse_square_decibels = 6.0206;

bool anyone_hears_by_areas(const Tuning& tuning) {
    const auto does = [](const Tuning& own) { return own.hearing.model == HearingModel::areas; };
    const auto sets_model = [](const Effect& effect) {
        return effect.parameter->key == "hearing.model";
    };
    return does(tuning) || std::ranges::any_of(effects_of(tuning), sets_model) ||
           (tuning.roster &&
            std::ranges::any_of(tuning.roster->archetypes, does, &Archetype::tuning));
}

}  // namespace

Terrain::Terrain(const Floor& floor, const Tuning& tuning)
    : floor_(&floor), ground_(floor.grid().size(), {.top = height_of_the_outside}) {
    const Grid& grid = floor.grid();
    const Fixture bare;
    for (Square square = 0; square < grid.size(); ++square) {
        if (!grid.contains(grid.coord(square))) {
            continue;
        }
        const auto found =
            std::ranges::find(grid.fixtures(), grid.letter(square), &Fixture::letter);
        const Fixture& fixture = found != grid.fixtures().end() ? *found : bare;
        Ground& ground = ground_[square];
        ground.light = tuning.light.level;
        read_layers(grid.coord(square), ground);
        ground.top = ground.level + fixture.height;
        ground.see_through = fixture.see_through;
        ground.clarity = fixture.blocks_sight ? fixture.see_through : 1;
        hazy_ = hazy_ || (ground.clarity > 0 && ground.clarity < 1);
        if (fixture.hum > 0) {
            spread_hum(square, fixture.hum);
        }
    }
    for (int door = 0; door < std::ssize(grid.parts().doors); ++door) {
        ground_[grid.square(grid.parts().doors[door].at)].door = door;
    }
    if (anyone_hears_by_areas(tuning)) {
        rooms_ = Rooms(grid);
    }
}

void Terrain::read_layers(Coord at, Ground& ground) const {
    const Grid& grid = floor_->grid();
    const auto mark = [&](PlanLayer layer) {
        const std::string& marks = grid.parts().layer(layer);
        return marks.empty() ? unpainted : marks[at.row * grid.width() + at.column];
    };
    const auto read = [&](PlanLayer layer, double at_nine, double& value) {
        value = mark(layer) == unpainted ? value : (mark(layer) - '0') * at_nine / 9;
    };
    read(PlanLayer::light, 1, ground.light);
    read(PlanLayer::ambient, 90, ground.painted_ambient);
    read(PlanLayer::height, 4.5, ground.level);
    ground.has_own_light = mark(PlanLayer::light) != unpainted;
    ground.forbidden = mark(PlanLayer::forbidden) != unpainted;
}

void Terrain::spread_hum(Square source, double decibels) {
    const Grid& grid = floor_->grid();
    grid.for_each_near(source, hum_reach, [&](Square square) {
        const double squares =
            length(floor_->centre(square) - floor_->centre(source)) / floor_->square_size();
        const double lost = squares > 1 ? inverse_square_decibels * portable_log2(squares) : 0;
        ground_[square].hum = std::max(ground_[square].hum, decibels - lost);
    });
}

}  // namespace aislelab
