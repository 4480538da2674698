#include "simcore/answers/lab.h"

#include "simcore/formats/game/sweep_options.h"

namespace aislelab {

BotLab::BotLab(Path results_file, RunControl control, ProgressReport report)
    : file_(std::move(results_file)), control_(std::move(control)), report_(std::move(report)) {}

const Database* BotLab::database() {
    if (!database_ && !file_.empty()) {
        database_.emplace(file_, Database::Access::write);
    }
    return database_ ? &*database_ : nullptr;
}

void BotLab::tell(std::int64_t done, std::int64_t played) {
    progress_.done = done;
    progress_.played = played;
    progress_.total = std::max(progress_.total, done);
    progress_.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    if (report_) {
        report_(progress_);
    }
}

Outcomes BotLab::play(const SweepSpec& spec, const std::vector<const Measure*>& measures) {
    spec.check_size();
    check_plans_along_axes(spec);
    progress_.level = spec.game.words.level;
    const Progress before = progress_;
    Outcomes outcomes(spec, measures);
    if (const Database* results = database()) {
        const Progress last = run_unless_stored(*results, spec, control_, [&](const Progress& own) {
            tell(before.done + own.done, before.played + own.played);
        });
        sweep_ids_.push_back(last.sweep_id);
        StoredSweep stored{{}, spec};
        stored.info.id = last.sweep_id;
        stored.info.core_version = core_version;
        outcomes = Outcomes::load(*results, stored, measures);
    } else {
        play_blocks(spec, {}, control_, [&](const PlayedBlock& played) {
            outcomes.add(played);
            tell(progress_.done + played.block.bots, progress_.played + played.block.bots);
        });
    }
    if (progress_.done < before.done + spec.run_count()) {
        throw Interrupted();
    }
    return outcomes;
}

}  // namespace aislelab
