#include "ui/plan/plan_thumbnail.h"

#include "ui/plan/place_painting.h"
#include "ui/plan/plan_colours.h"

namespace aislelab {
namespace {

std::vector<Coord> squares_that_differ(const Layout& a, const Layout& b) {
    std::vector<bool> differs(a.letters.size());
    const auto mark_unmatched = [&](const auto& places, const auto& others) {
        for (const auto& [own, other] :
             {std::pair(&places, &others), std::pair(&others, &places)}) {
            for (const auto& place : *own) {
                if (std::ranges::count(*other, place) == 0) {
                    differs[place.at.row * a.width + place.at.column] = true;
                }
            }
        }
    };
    mark_unmatched(a.parts.posts, b.parts.posts);
    mark_unmatched(a.parts.doors, b.parts.doors);
    mark_unmatched(a.parts.pickups, b.parts.pickups);
    mark_unmatched(a.parts.uses, b.parts.uses);
    mark_unmatched(a.parts.hiding_places, b.parts.hiding_places);
    mark_unmatched(a.parts.checkpoints, b.parts.checkpoints);
    std::vector<Coord> squares;
    for (int i = 0; i < std::ssize(a.letters); ++i) {
        const Coord at{i % a.width, i / a.width};
        bool is_other = differs[i] || a.letter(at) != b.letter(at);
        for (std::size_t layer = 0; layer < plan_layer_names.size(); ++layer) {
            const auto which = static_cast<PlanLayer>(layer);
            is_other = is_other || a.mark(which, at) != b.mark(which, at);
        }
        if (is_other) {
            squares.push_back(at);
        }
    }
    return squares;
}

}  // namespace

PlanThumbnail::PlanThumbnail() {
    setMinimumSize(90, 70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlanThumbnail::set_plan(std::shared_ptr<const Layout> plan, std::vector<Fixture> fixtures,
                             const Layout* compared_with) {
    plan_ = std::move(plan);
    fixtures_ = std::move(fixtures);
    const bool comparable = plan_ && compared_with != nullptr &&
                            compared_with->width == plan_->width &&
                            compared_with->height == plan_->height;
    differing_ = comparable ? squares_that_differ(*plan_, *compared_with) : std::vector<Coord>();
    update();
}

void PlanThumbnail::paintEvent(QPaintEvent* /*event*/) {
    if (!plan_) {
        return;
    }
    const QSizeF squares(plan_->width, plan_->height);
    double side = std::min({width() / squares.width(), height() / squares.height(), 11.0});
    side = side >= 3 ? std::floor(side) : side;
    QPainter painter(this);
    painter.translate(std::round((width() - squares.width() * side) / 2),
                      std::round((height() - squares.height() * side) / 2));
    painter.scale(side, side);
    painter.drawImage(QRectF({}, squares), plan_picture(*plan_, fixtures_));
    painter.setRenderHint(QPainter::Antialiasing);
    paint_places(painter, *plan_, {});
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().hue(3), 2 / side));
    for (const Coord at : differing_) {
        painter.drawRect(QRectF(at.column, at.row, 1, 1));
    }
}

}  // namespace aislelab
