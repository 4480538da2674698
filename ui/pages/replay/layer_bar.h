#pragma once

#include "ui/pages/replay/stage_view.h"

namespace aislelab {

/// The key to what is drawn over the plan. Each entry switches its layer on and off.
class LayerBar : public QWidget {
    Q_OBJECT

public:
    LayerBar();

    /// Lists the layers that the recording uses. Those that were off stay off.
    void offer(const Recording& recording);

signals:
    void changed(const aislelab::HiddenLayers& hidden);

private:
    HiddenLayers hidden_;
};

}  // namespace aislelab
