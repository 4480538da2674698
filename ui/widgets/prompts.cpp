#include "ui/widgets/prompts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>

#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

void ask_for_text(QWidget* parent, const TextQuestion& question,
                  const std::function<void(const std::string&)>& take) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setMinimumWidth(420);
    auto* edit = new QLineEdit(question.suggested);
    edit->setObjectName("prompt text");
    edit->setAccessibleName(question.label);
    edit->selectAll();
    QLabel* label = plain_label(question.label);
    QLabel* problem = plain_label({}, "problem");
    problem->setObjectName("prompt problem");
    label->setWordWrap(true);
    problem->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setLayout(column_of({label, edit, problem, buttons}));
    dialog->layout()->setContentsMargins(14, 12, 14, 12);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            take(edit->text().simplified().toStdString());
            dialog->accept();
        } catch (const std::runtime_error& error) {
            problem->setText(to_qt(error.what()));
        }
    });
    dialog->open();
}

void ask_to_confirm(QWidget* parent, const QString& question, const QString& verb,
                    const std::function<void()>& then, const Alternative& other) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, verb, question,
                                QMessageBox::Yes | QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->button(QMessageBox::Yes)->setText(verb);
    if (other.then) {
        box->addButton(QMessageBox::No)->setText(other.verb);
    }
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, [then, other](int answer) {
        if (answer == QMessageBox::Yes) {
            then();
        } else if (answer == QMessageBox::No) {
            other.then();
        }
    });
    box->open();
}

}  // namespace aislelab
