#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

#include "ui/widgets/qt_text.h"

namespace aislelab {

QFileDialog* ask_for_file(QWidget* parent, const FileQuestion& question,
                          const std::function<void(const Path&)>& take) {
    auto* dialog = new QFileDialog(parent, question.title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(question.filters);
    if (question.suggested.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        const auto use_extension_of = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
        };
        use_extension_of(question.filters.front());
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, use_extension_of);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite, !question.replaces);
        dialog->selectFile(question.suggested);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [take](const QString& file) { take(to_path(file)); });
    dialog->open();
    return dialog;
}

void ask_for_table_file(QWidget* parent, const QString& title, const QString& suggested,
                        const std::function<void(const Path&, bool with_bom)>& take) {
    const QString for_excel = "CSV for Excel (*.csv)";
    const auto dialog = std::make_shared<QFileDialog*>();
    *dialog = ask_for_file(
        parent,
        {title,
         {"CSV table (*.csv)", for_excel, "Excel workbook (*.xlsx)", "JSON (*.json)"},
         suggested},
        [=](const Path& file) {
            take(file, (*dialog)->selectedNameFilter() == for_excel && extension_of(file) == "csv");
        });
}

void ask_about_changes(QWidget* parent, const QString& title, const QString& question,
                       const std::function<void()>& save, const std::function<void()>& discard) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, title, question,
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, [save, discard](int answer) {
        if (answer == QMessageBox::Save) {
            save();
        } else if (answer == QMessageBox::Discard) {
            discard();
        }
    });
    box->open();
}

}  // namespace aislelab
