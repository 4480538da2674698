#include "simcore/replay/wall_cut.h"

namespace aislelab {
namespace {

class SightBlockers {
public:
    SightBlockers(const Scenery& scenery, const Sketch& sketch) : scenery_(&scenery) {
        for (const Fixture& fixture : scenery.fixtures) {
            opaque_[static_cast<unsigned char>(fixture.letter)] =
                fixture.blocks_sight && fixture.see_through == 0;
        }
        for (const SketchItem& item : sketch) {
            if (item.layer == SketchLayer::things && item.shape == SketchShape::squares &&
                item.tone == SketchTone::blocked && !item.points.empty()) {
                shut_doors_.push_back(index_of(item.points.front()));
            }
        }
    }

    /// The last free point on the way from `eye` to `end`.
    [[nodiscard]] Vec2 reach(Vec2 eye, Vec2 end) const {
        const int strides =
            1 + static_cast<int>(std::min(4096.0, 8 * length(end - eye) / scenery_->square_size));
        const std::ptrdiff_t own = index_of(eye);
        for (int stride = 1; stride <= strides; ++stride) {
            const Vec2 point = eye + (end - eye) * (static_cast<double>(stride) / strides);
            if (const std::ptrdiff_t square = index_of(point); square != own && blocks(square)) {
                return eye + (end - eye) * ((stride - 0.5) / strides);
            }
        }
        return end;
    }

private:
    /// Negative off the plan.
    [[nodiscard]] std::ptrdiff_t index_of(Vec2 point) const {
        const Vec2 at = point * (1 / scenery_->square_size);
        const auto height = static_cast<double>(std::ssize(scenery_->letters)) / scenery_->width;
        return at.x >= 0 && at.y >= 0 && at.x < scenery_->width && at.y < height
                   ? static_cast<std::ptrdiff_t>(at.y) * scenery_->width +
                         static_cast<std::ptrdiff_t>(at.x)
                   : -1;
    }

    [[nodiscard]] bool blocks(std::ptrdiff_t square) const {
        return square < 0 || opaque_[static_cast<unsigned char>(scenery_->letters[square])] ||
               std::ranges::count(shut_doors_, square) > 0;
    }

    const Scenery* scenery_;
    std::array<bool, 256> opaque_{};
    std::vector<std::ptrdiff_t> shut_doors_;
};

}  // namespace

void cut_at_walls(const Scenery& scenery, Snapshot& shot) {
    const SightBlockers blockers(scenery, shot.sketch);
    for (SketchItem& area : shot.sketch) {
        if (!area.stops_at_walls || area.hunter < 1 || area.hunter > std::ssize(shot.hunters)) {
            continue;
        }
        const Vec2 eye = shot.hunters[area.hunter - 1].position;
        std::vector<Vec2> outline;
        for (std::size_t corner = 0; corner < area.points.size(); ++corner) {
            const Vec2 from = area.points[corner];
            const Vec2 edge = area.points[(corner + 1) % area.points.size()] - from;
            const int parts =
                1 + static_cast<int>(std::min(256.0, 6 * length(edge) / scenery.square_size));
            for (int part = 0; part < parts; ++part) {
                outline.push_back(
                    blockers.reach(eye, from + edge * (static_cast<double>(part) / parts)));
            }
        }
        area.points = std::move(outline);
    }
}

}  // namespace aislelab
