#include "ui/widgets/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <map>

#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

/// SVG paths in a square of 20 units.
const std::map<std::string_view, const char*>& icon_paths() {
    static const std::map<std::string_view, const char*> paths{
        {"Overview", "M3 3h6v8H3zM12 3h5v4h-5zM12 10h5v7h-5zM3 14h6v3H3z"},
        {"Tune", "M3 5h14M3 10h14M3 15h14M7 3v4M13 8v4M9 13v4"},
        {"Variants", "M6 3v14M6 13c0-4 8-2 8-7M14 3v3M4 5l2-2 2 2M12 5l2-2 2 2"},
        {"undo", "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9"},
        {"redo", "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3"},
        {"Sweeps", "M3 3v14h14M6 6c5 0 4 7 10 7"},
        {"Answers", "M7 7a3 3 0 1 1 4.5 2.6C10.5 10.2 10 11 10 12.5M10 16v.2"},
        {"Map", "M3 5l4.5-2 5 2L17 3v12l-4.5 2-5-2L3 17zM7.5 3v12M12.5 5v12"},
        {"Replay", "M10 2.5a7.5 7.5 0 1 0 .01 0zM8.5 7l4.5 3-4.5 3z"},
        {"Editor", "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3"},
        {"Senses", "M2 10c4-7 12-7 16 0-4 7-12 7-16 0zM10 7.5a2.5 2.5 0 1 0 .01 0z"},
        {"Data", "M3 4h14v12H3zM3 8h14M3 12h14M8 8v8"},
        {"play", "M6 4l10 6-10 6z"},
        {"pause", "M7 4v12M13 4v12"},
        {"step back", "M12 5l-5 5 5 5"},
        {"step on", "M8 5l5 5-5 5"},
        {"event before", "M5 5v10M15 5l-7 5 7 5z"},
        {"event after", "M15 5v10M5 5l7 5-7 5z"},
        {"reset", "M4 4v4h4M4.5 8A6 6 0 1 1 5 13.5"},
        {"nights", "M4 16v-4M8 16V9M12 16V6M16 16V3"},
        {"remove", "M5 5l10 10M15 5L5 15"},
        {"closed", "M8 5l5 5-5 5"},
        {"open", "M5 8l5 5 5-5"},
    };
    return paths;
}

class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(const char* path) : path_(path) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Selected ? theme().accent : theme().muted;
        QSvgRenderer(
            QString("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><path d='%1' "
                    "fill='none' "
                    "stroke='%2' stroke-opacity='%3' stroke-width='1.6' stroke-linecap='round' "
                    "stroke-linejoin='round'/></svg>")
                .arg(path_, colour.name(), mode == QIcon::Disabled ? "0.35" : "1")
                .toUtf8())
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineIconEngine(path_); }

private:
    const char* path_;
};

}  // namespace

QIcon line_icon(std::string_view name) {
    const auto found = icon_paths().find(name);
    return found != icon_paths().end() ? QIcon(new LineIconEngine(found->second)) : QIcon();
}

}  // namespace aislelab
