#include "ui/pages/replay/layer_bar.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <map>

#include "simcore/tuning/phrasing.h"
#include "ui/pages/replay/sketch_painter.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr int layers_in_a_row = 7;
constexpr int swatch_width = 22;

/// A layer's name beside a sample of it, struck out while it is off.
class LayerButton : public QAbstractButton {
public:
    LayerButton(const SketchItem& item, const GameWords& words)
        : sample_{item.layer, item.shape, item.tone, {}, item.size} {
        // In pixels.
        sample_.points = {{9, 10}};
        if (item.shape == SketchShape::line) {
            sample_.points = {{2, 10}, {16, 10}};
        } else if (item.shape == SketchShape::ring) {
            sample_.size = 6;
        } else if (item.shape != SketchShape::dots) {
            sample_.shape = SketchShape::area;
            sample_.points = {{3, 4}, {15, 4}, {15, 16}, {3, 16}};
        }
        setText(to_qt(reworded(words, sketch_layer_names[static_cast<std::size_t>(item.layer)])));
        setObjectName("layer " + text());
        setToolTip("Show or hide it");
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {swatch_width + QFontMetrics(chart_font(12)).horizontalAdvance(text()) + 8, 20};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isChecked() ? 1 : 0.5);
        SketchPainter(painter, {}, 15).paint(sample_);
        QFont font = chart_font(12);
        font.setStrikeOut(!isChecked());
        font.setUnderline(hasFocus());
        painter.setFont(font);
        painter.setPen(theme().ink);
        painter.drawText(rect().adjusted(swatch_width, 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    SketchItem sample_;
};

}  // namespace

LayerBar::LayerBar() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 0, 0, 0);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(layers_in_a_row, 1);
}

void LayerBar::offer(const Recording& recording) {
    // The sight line is known by its clear form, and any other layer by its first item.
    std::map<std::size_t, const SketchItem*> samples;
    for (const SketchItem& item : recording.items) {
        const auto layer = static_cast<std::size_t>(item.layer);
        const bool is_clear_line =
            item.layer == SketchLayer::sight_line && item.tone == SketchTone::clear;
        if (layer < sketch_layer_names.size() && (!samples.contains(layer) || is_clear_line)) {
            samples[layer] = &item;
        }
    }
    qDeleteAll(findChildren<QAbstractButton*>());
    auto& grid = dynamic_cast<QGridLayout&>(*layout());
    int place = 0;
    for (const auto& [layer, item] : samples) {
        auto* button = new LayerButton(*item, recording.words);
        button->setChecked(!hidden_[layer]);
        grid.addWidget(button, place / layers_in_a_row, place % layers_in_a_row);
        ++place;
        connect(button, &QAbstractButton::toggled, this, [this, number = layer](bool shown) {
            hidden_[number] = !shown;
            emit changed(hidden_);
        });
    }
}

}  // namespace aislelab
