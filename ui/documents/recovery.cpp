#include "ui/documents/recovery.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "simcore/formats/game/game_file.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int recovery_delay_ms = 500;

/// Each game is written whole, so that it outlives the files that it came from.
std::string recovery_text(const std::string& source, const Project& work,
                          const std::vector<PlanFile>& files) {
    QJsonObject variants;
    for (const Variant& variant : work.variants) {
        variants[to_qt(variant.name)] = to_qt(game_text(*variant.game));
    }
    QJsonArray imports;
    for (const PlanFile& file : files) {
        if (file.named_by == PlanFile::NamedBy::nobody) {
            imports.append(
                QJsonObject{{"path", path_text(file.path)}, {"options", to_qt(file.options)}});
        }
    }
    return QJsonDocument({{"source", to_qt(source)},
                          {"game", to_qt(game_text(work.game))},
                          {"variants", variants},
                          {"imports", imports}})
        .toJson()
        .toStdString();
}

}  // namespace

Recovery::Recovery(GameDocument& document)
    : document_(&document),
      copy_(own_folder("unsaved") /
            to_path(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")),
      lock_(path_text(copy_) + ".lock") {
    lock_.tryLock();
    due_.setSingleShot(true);
    due_.setInterval(recovery_delay_ms);
    connect(&due_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &GameDocument::changed, this, [this] {
        if (!due_.isActive()) {
            due_.start();
        }
    });
    connect(task_.get(), &BackgroundTask::failed, this, [this](const QString& message) {
        emit failed("Unsaved work would not survive a crash: " + message);
    });
}

void Recovery::write() {
    if (!task_) {
        return;
    }
    task_->run([copy = copy_, modified = document_->modified(), source = document_->source(),
                work = Project{document_->game(), document_->variants()},
                files = document_->plan_files()] {
        if (modified) {
            write_file(copy, recovery_text(source, work, files));
        } else {
            std::error_code ignored;
            std::filesystem::remove(copy, ignored);
        }
        return [] {};
    });
}

void Recovery::finish() {
    task_.reset();
    std::error_code ignored;
    std::filesystem::remove(copy_, ignored);
}

bool Recovery::recover() {
    const QDir folder(path_text(copy_.parent_path()));
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::Time)) {
        const Path left = to_path(folder.filePath(name));
        QLockFile lock(path_text(left) + ".lock");
        lock.setStaleLockTime(0);  // Stale only once its process has gone.
        if (!lock.tryLock()) {
            continue;
        }
        try {
            take_up(left);
            std::filesystem::rename(left, copy_);
            return true;
        } catch (const std::runtime_error& error) {
            const Path kept = Path(left).replace_extension(".unread");
            std::error_code ignored;
            std::filesystem::rename(left, kept, ignored);
            emit failed("Unsaved work could not be recovered, and is kept in " + path_text(kept) +
                        ": " + to_qt(error.what()));
        }
    }
    return false;
}

void Recovery::take_up(const Path& copy) {
    const QJsonDocument stored =
        QJsonDocument::fromJson(QByteArray::fromStdString(read_text_file(copy)));
    const std::string text = stored["game"].toString().toStdString();
    Project work{parse_game(text, copy.string())};
    const QJsonObject variants = stored["variants"].toObject();
    for (const QString& name : variants.keys()) {
        work.variants.push_back(
            {name.toStdString(), std::make_shared<Game>(parse_game(
                                     variants[name].toString().toStdString(), copy.string()))});
    }
    std::vector<PlanFile> imports;
    for (const auto& file : stored["imports"].toArray()) {
        imports.push_back({to_path(file.toObject()["path"].toString()),
                           file.toObject()["options"].toString().toStdString()});
    }
    try {
        document_->open(stored["source"].toString().toStdString());
        document_->restore(work, imports);
    } catch (const std::runtime_error& error) {
        const Path whole = Path(copy).replace_extension(".toml");
        write_file(whole, text);
        document_->open(whole.string());
        document_->restore(work, imports);
        emit failed("The recovered work no longer fits its own file (" + to_qt(error.what()) +
                    "), so it is open as " + path_text(whole) + ". Choose File, Save as.");
    }
}

}  // namespace aislelab
