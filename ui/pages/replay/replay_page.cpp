#include "ui/pages/replay/replay_page.h"

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/drill_file.h"
#include "simcore/formats/game/toml_edit.h"
#include "simcore/replay/pinned_run.h"
#include "simcore/results/pins.h"
#include "simcore/results/playtests.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int picker_width = 186;
constexpr const char* replay_welcome =
    "Click a point on a chart, a square on a map or a row of data to list its runs here.\n"
    "Or open a drill, or play yourself, with the buttons on the left.";

}  // namespace

ReplayPage::ReplayPage(Workbench& bench)
    : bench_(&bench),
      picker_(new RunPicker(bench)),
      message_(plain_label(replay_welcome, "note")),
      pin_(push_button("pin", "Pin",
                       "Keep this run's trace in the results file, so that it still plays after "
                       "the rules change")) {
    message_->setObjectName("replay message");
    message_->setAlignment(Qt::AlignCenter);
    message_->setWordWrap(true);
    playback_->add_tool(pin_);
    playback_->add_tool(keep_);
    connect(keep_, &QPushButton::clicked, this, &ReplayPage::ask_to_keep_played);
    stack_->addWidget(card_of(row_of({message_})));
    stack_->addWidget(playback_);
    stack_->addWidget(play_);
    QWidget* side = holding(column_of({picker_, build_sources()}, 0));
    side->setFixedWidth(picker_width);
    setLayout(row_of({side, stack_}, 1));

    connect(picker_, &RunPicker::chosen, this,
            [this](std::int64_t run_id) { record({bench_->stored_run(run_id)}, run_id); });
    connect(picker_, &RunPicker::found_none, this, &ReplayPage::show_message);
    connect(pin_, &QPushButton::clicked, this,
            [this] { bench_->attempt([&] { set_pinned(pin_->text() == "Pin"); }); });
    connect(play_, &PlayPanel::finished, this,
            [this](const std::shared_ptr<const Recording>& recording,
                   const std::optional<RunSummary>& ending) {
                show_recordings({recording}, 0);
                played_.ending = ending.value_or(RunSummary());
                keep_->setVisible(ending.has_value());
                playback_->setFocus();
            });
    connect(play_, &PlayPanel::failed, this, &ReplayPage::show_message);
    connect(&task_, &BackgroundTask::failed, this, &ReplayPage::show_message);
    connect(&pinner_, &BackgroundTask::failed, bench_, &Workbench::problem);
    connect(&bench.game(), &GameDocument::nights_changed, this, &ReplayPage::offer_nights);
    connect(&bench.results(), &ResultsDocument::opened, this, [this] {
        if (run_id_ != 0) {
            show_message(replay_welcome);
        }
    });
}

QLayout* ReplayPage::build_sources() {
    QPushButton* pinned =
        push_button("pinned runs", "Pinned runs", "List the runs that are pinned in this file");
    connect(pinned, &QPushButton::clicked, this, [this] {
        offer_runs({"Pinned runs", [](const Database& database) {
                        return list_runs(database, pinned_runs(database));
                    }});
    });
    QPushButton* drills =
        push_button("drills", "Open a drill",
                    "Scripted encounters that show each rule. Open your own from the File menu.");
    drills->setMenu(new QMenu(this));
    for (const Path& drill : shipped_files("drills")) {
        drills->menu()->addAction(without_mnemonic(path_text(drill.stem())), this,
                                  [this, drill] { open_drill(drill); });
    }
    QPushButton* play = push_button("play a night", "Play {a level}",
                                    "Play the game as it is tuned now, with keyboard and mouse");
    bench_->worded(play)->setMenu(nights_);
    return column_of({pinned, drills, play});
}

void ReplayPage::offer_nights() {
    nights_->clear();
    for (int night = 1; night <= bench_->game().game().night_count(); ++night) {
        nights_->addAction(without_mnemonic(to_qt(phrase(bench_->words(), "{Level} {}", night))),
                           this, [this, night] { play_night(night); });
    }
}

void ReplayPage::play_night(int night) {
    show_message({});
    picker_->clear();
    played_.game = bench_->game().game();
    played_.night = night;
    play_->start(played_.game, night);
    stack_->setCurrentWidget(play_);
    play_->setFocus();
}

void ReplayPage::ask_to_keep_played() {
    ask_for_text(
        this,
        {"Keep as playtest", "Who played? Only each player's first attempt counts in a rate.",
         to_qt(played_.player)},
        [this](const std::string& player) {
            played_.player = player;
            pinner_.run([this, played = played_, file = bench_->writable_results()] {
                keep_played_night(Database(file, Database::Access::write), played.game,
                                  played.night, played.player, played.ending);
                return [this] {
                    keep_->hide();
                    bench_->results().refresh();
                    emit bench_->notice("The attempt is kept, in the playtest 'window'.");
                };
            });
        });
}

void ReplayPage::offer_runs(const RunChoice& choice) {
    if (std::error_code ignored;
        !std::filesystem::exists(bench_->results().snapshot()->path, ignored)) {
        show_message("This file has no runs yet. Run a sweep first.");
        return;
    }
    show_message("Finding the runs…");
    picker_->offer(choice);
}

void ReplayPage::show_jobs(const std::vector<RecordingJob>& jobs) {
    show_message({});
    picker_->clear();
    record(jobs, 0);
}

void ReplayPage::open_drill(const Path& file) {
    show_jobs({[file, tuned = bench_->game().options()] {
        const Node root = read_document(file);
        Recording recording =
            record_drill(read_drill(root, file.parent_path(),
                                    root.find("game") == nullptr ? tuned : SweepOptions()),
                         file.stem().string());
        // A drill's file starts by saying what it shows.
        recording.subtitle += "\n" + opening_comment(read_text_file(file));
        return recording;
    }});
}

void ReplayPage::record(const std::vector<RecordingJob>& jobs, std::int64_t run_id) {
    message_->setText("Playing the run again…");
    task_.run_instead([this, jobs, run_id](const BackgroundTask::Errand& /*errand*/) {
        Playback::Recordings recordings;
        for (const RecordingJob& job : jobs) {
            recordings.push_back(std::make_shared<const Recording>(job()));
        }
        return [this, recordings, run_id] { show_recordings(recordings, run_id); };
    });
}

void ReplayPage::show_recordings(const Playback::Recordings& recordings, std::int64_t run_id) {
    const bool was_showing = stack_->currentWidget() == playback_;
    run_id_ = run_id;
    const ListedRun* listed = picker_->current();
    keep_->hide();
    pin_->setVisible(run_id != 0);
    pin_->setText(listed != nullptr && listed->pinned ? "Unpin" : "Pin");
    stack_->setCurrentWidget(playback_);
    playback_->show_recordings(recordings);
    if (!was_showing && isVisible()) {
        playback_->setFocus();
    }
}

void ReplayPage::show_message(const QString& message) {
    task_.drop();
    play_->abandon();
    run_id_ = 0;
    message_->setText(message);
    stack_->setCurrentIndex(0);
}

void ReplayPage::set_pinned(bool pinned) {
    pinner_.run([this, file = bench_->writable_results(), run_id = run_id_, pinned] {
        (pinned ? pin_run : remove_pin)(Database(file, Database::Access::amend), run_id);
        return [this, run_id, pinned] {
            picker_->mark_pinned(run_id, pinned);
            if (run_id == run_id_) {
                pin_->setText(pinned ? "Unpin" : "Pin");
            }
            emit bench_->notice(
                QString(pinned ? "Run %1 is pinned." : "Run %1 is no longer pinned.").arg(run_id));
        };
    });
}

}  // namespace aislelab
