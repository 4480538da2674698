#include "ui/panels/sweep_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "ui/charts/figure_file.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

const StoredSweep& chosen_sweep(const StoredSweep* sweep) {
    if (sweep == nullptr) {
        throw InputError("Choose a sweep first, or run one.");
    }
    return *sweep;
}

}  // namespace

void copy_command(Workbench& bench, const SweepSpec& spec) {
    bench.attempt([&] {
        const GameDocument& game = bench.game();
        const bool as_saved =
            same_plans(spec.game, game.saved()) || same_plans(game.saved(), game.game());
        const QString command =
            to_qt(sweep_command_line(spec, as_saved ? game.source() : game.options().game->text,
                                     as_saved ? game.saved() : game.game(), bench.results_file()));
        QGuiApplication::clipboard()->setText(command);
        emit bench.notice("Copied: " + command);
    });
}

void copy_command(Workbench& bench, const StoredSweep* sweep) {
    bench.attempt([&] { copy_command(bench, chosen_sweep(sweep).spec); });
}

void resume_sweep(Workbench& bench, const StoredSweep* sweep) {
    bench.attempt([&] {
        const StoredSweep& stored = chosen_sweep(sweep);
        check_same_core(stored.info, "resume");
        bench.queue().add(
            {bench.writable_results(), stored.spec, SweepQueue::Mode::resume, stored.info});
    });
}

void run_again(Workbench& bench, const StoredSweep* sweep) {
    bench.attempt([&] { bench.queue().add({bench.writable_results(), chosen_sweep(sweep).spec}); });
}

void ask_to_save_figure(QWidget* parent, Workbench& bench, const Figure& figure) {
    if (!figure.has_data()) {
        emit bench.problem(
            "There is no chart to save here. Open one on the Tune, Sweeps or Map page.");
        return;
    }
    ask_for_file(parent,
                 {"Save chart",
                  {"PNG picture (*.png)", "SVG drawing (*.svg)", "PDF document (*.pdf)"},
                  to_qt(figure.title).toLower().replace(QRegularExpression("\\W+"), "-")},
                 [&bench, figure](const Path& file) {
                     bench.attempt([&] {
                         save_figure(figure, file);
                         emit bench.notice("Saved " + path_text(file));
                     });
                 });
}

}  // namespace aislelab
