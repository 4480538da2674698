#include "ui/pages/editor/editor_page.h"
#include "ui/pages/editor/mapping_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

void EditorPage::open(const Path& file) {
    settle_changes([this, file] { load(file); });
}

void EditorPage::offer_plan(bool chosen) {
    Layout layout = document_.layout();
    layout.name += document_.modified() ? " (edited)" : "";
    if (document_.undo_stack().count() > 0 || !document_.file().empty()) {
        emit plan_changed(layout, chosen);
    }
}

void EditorPage::load(const Path& file) {
    const auto open_with = [this, file](const LetterMap& map) {
        document_.open(file, game_.fixtures(1), map);
        offer_plan(true);
    };
    try {
        open_with({});
    } catch (const UnmappedError& error) {
        ask_for_mapping(this, error.unmapped(), game_.fixtures(1), open_with);
    } catch (const std::runtime_error& error) {
        emit failed(to_qt(error.what()));
    }
}

void EditorPage::write(const Path& file, const std::function<void()>& then) {
    try {
        document_.save_as(file);
    } catch (const std::runtime_error& error) {
        emit failed(to_qt(error.what()));
        return;
    }
    offer_plan(true);
    if (then) {
        then();
    }
}

void EditorPage::save(const std::function<void()>& then) {
    if (document_.can_save_in_place()) {
        write(Path(document_.file()), then);
    } else {
        save_as(then);
    }
}

void EditorPage::save_as(const std::function<void()>& then) {
    QStringList formats{"Text (*.txt)", "Tiled map (*.tmx)", "Tiled JSON map (*.tmj)"};
    if (document_.layout().parts.empty()) {
        formats << "CSV table (*.csv)" << "TSV table (*.tsv)";
    }
    ask_for_file(
        this,
        {"Save plan", formats,
         path_text(document_.file().parent_path() / (document_.layout().name + "-edited"))},
        [this, then](const Path& file) { write(file, then); });
}

void EditorPage::settle_changes(const std::function<void()>& then) {
    if (!document_.modified()) {
        then();
        return;
    }
    ask_about_changes(
        this, "Unsaved plan", "The plan in the editor has changes. Save them?",
        [this, then] { save(then); }, then);
}

}  // namespace aislelab
