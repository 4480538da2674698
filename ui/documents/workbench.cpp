#include "ui/documents/workbench.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QTextDocumentFragment>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/map_figure.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/replay/pinned_run.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

std::string origin_title(const SweepSpec& spec, const Origin& origin) {
    std::vector<std::string> parts{phrase(spec.game.words, "{Level} {}", origin.night),
                                   origin.persona};
    const std::vector<double> values = spec.values_at(origin.point);
    for (std::size_t i = 0; i < values.size(); ++i) {
        parts.push_back(Axis{spec.axes[i].key, spec.axes[i].op, {values[i]}}.text(spec.game));
    }
    parts.push_back(replace_all(origin.cause, "_", " "));
    std::erase(parts, "");
    return join(parts, " · ");
}

}  // namespace

Workbench::Workbench() {
    connect(&game_, &GameDocument::started, this, [this] {
        name_when_opened_ = game_.game().name;
        results_are_newer_ = false;
    });
}

void Workbench::open_results(const Path& file) {
    results_are_newer_ = true;
    results_.open(file);
}

std::string Workbench::game_of_results() const {
    const std::vector<std::string> played = results_.snapshot()->games();
    for (const std::string& name : {game_.game().name, name_when_opened_,
                                    name_before_copy(game_.game().name, game_.file())}) {
        if (std::ranges::count(played, name) > 0) {
            return name;
        }
    }
    for (const StoredSweep& sweep : results_.snapshot()->sweeps) {
        if (std::ranges::count(played, sweep.spec.game.name) > 0 &&
            same_tuning(sweep.spec.game, game_.saved())) {
            return sweep.spec.game.name;
        }
    }
    return results_are_newer_ && !played.empty() ? played.front() : game_.game().name;
}

QString Workbench::say(std::string_view own_text) const {
    return to_qt(reworded(words(), own_text));
}

void Workbench::keep_worded(QWidget& widget) {
    const bool has_text = qobject_cast<QLabel*>(&widget) != nullptr ||
                          qobject_cast<QAbstractButton*>(&widget) != nullptr;
    const auto reword =
        [this, &widget, text = has_text ? widget.property("text").toString().toStdString() : "",
         tip = QTextDocumentFragment::fromHtml(widget.toolTip()).toPlainText().toStdString(),
         hint = widget.property("placeholderText").toString().toStdString()] {
            if (!text.empty()) {
                widget.setProperty(
                    "text", widget.inherits("QLabel") ? say(text) : without_mnemonic(say(text)));
            }
            if (!hint.empty()) {
                widget.setProperty("placeholderText", say(hint));
            }
            if (!tip.empty()) {
                widget.setToolTip(as_tooltip(say(tip)));
            }
        };
    reword();
    connect(&game_, &GameDocument::started, &widget, reword);
}

Path Workbench::results_file() const {
    if (results_.snapshot()->path.empty()) {
        throw InputError("No results file is open. Choose File, New results file.");
    }
    return results_.snapshot()->path;
}

bool Workbench::results_are_read_only() const {
    // SQLite keeps its log beside the file, so the folder must take new files too.
    const QFileInfo file(path_text(results_.snapshot()->path));
    return file.exists() && !(file.isWritable() && QFileInfo(file.path()).isWritable());
}

Path Workbench::writable_results() const {
    if (results_are_read_only()) {
        throw InputError(
            results_file().string() +
            " is read-only. To store more, open a copy of it, or choose File, New results file.");
    }
    return results_file();
}

void Workbench::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        emit problem(to_qt(error.what()));
    }
}

void Workbench::show_origin(std::int64_t sweep_id, const ChartRequest& request,
                            const Origin& origin, std::optional<Coord> square) {
    const StoredSweep* sweep = results_.snapshot()->find(sweep_id);
    if (sweep == nullptr || origin.point > sweep->spec.point_count()) {
        return;
    }
    std::string title = origin_title(sweep->spec, origin);
    if (square) {
        title += fmt::format(" · {} at square {},{}", find_map_metric(request.metric)->counted,
                             square->column, square->row);
    }
    // The snapshot keeps `sweep` alive.
    const auto list = [snapshot = results_.snapshot(), sweep, request, origin,
                       square](const Database& database) {
        if (square) {
            return list_runs(
                database, runs_at_square(Selection(database, *sweep, request),
                                         *find_map_metric(request.metric), origin.night, *square));
        }
        std::vector<ListedRun> runs;
        for (const std::string& persona : sweep->spec.personas) {
            const bool in_audience = sweep->spec.game.persona(persona).audience_weight > 0;
            if (origin.persona.empty() ? in_audience : persona == origin.persona) {
                std::ranges::move(
                    list_cell_runs(database, sweep->info.id, {origin.point, origin.night, persona},
                                   origin.cause),
                    std::back_inserter(runs));
            }
        }
        return runs;
    };
    emit runs_wanted({to_qt(title), list});
}

RecordingJob Workbench::stored_run(std::int64_t run_id) const {
    return [file = results_file(), run_id] {
        return record_run(Database(file, Database::Access::read), run_id);
    };
}

}  // namespace aislelab
