#include <iostream>

#include "app/shared_options.h"
#include "simcore/answers/prove.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/drill_text.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/formats/output_guard.h"

namespace aislelab {
namespace {

ExitStatus run_layout_prove(const Arguments& arguments) {
    const std::unique_ptr<TableSink> output = output_table(arguments);
    std::optional<OutputClaim> claim;
    if (arguments.has("--out")) {
        claim.emplace(arguments.get("--out"), FileKind::drill);
    }
    const SweepOptions options = sweep_options_from(arguments);
    Game game = resolve_game(options);
    const int night = located("--night", [&] {
        return static_cast<int>(
            parse_whole_number(arguments.get("--night", "1"), 1, game.night_count()));
    });
    const std::string file = arguments.get("FILE");
    game.set_layout(night, find_layout(game, {file, file}, options));
    const std::int64_t seed = resolve_seed(options);
    const Proof proof = located(file, [&] { return prove_unseen(game, night, seed); });

    const bool unseen = proof.verdict == ProofVerdict::unseen;
    if (unseen && claim) {
        write_file(arguments.get("--out"), way_drill_text(proof.drill, options));
    }
    const auto hundredths = [](double seconds) { return Field(std::round(seconds * 100) / 100); };
    output->begin({"verdict", "seconds", "tightest_gap_s"});
    output->add({std::string(name_in(proof_verdict_names, proof.verdict)),
                 unseen ? hundredths(proof.seconds) : Field(),
                 proof.tightest_gap ? hundredths(*proof.tightest_gap) : Field()});
    output->end();
    std::cerr << proof.note << (claim && !unseen ? " No drill was written." : "") << '\n';
    return unseen ? ExitStatus::done : ExitStatus::check_failed;
}

}  // namespace

Command layout_prove_command() {
    return {"prove",
            "Search for a way to finish a level unseen and unheard; fails unless there is one",
            with_shared({"--game", "--set", "--map", "--seed", "--format"},
                        {{"FILE", "", "A plan: a file, or the name of one of the game's",
                          Option::Kind::required},
                         {"--night", "N", "Use this night's values (default: 1)"},
                         {"--out", "DRILL.toml", "Write a drill that plays the way found"}}),
            {"layout prove bastion --game harbor-siege",
             "layout prove level.tmx --game blank --out way.toml"},
            run_layout_prove};
}

}  // namespace aislelab
