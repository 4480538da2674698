// signs [BOTS] tries the laws on ten changes to the shipped games that are easy to get wrong, with
// that many bots a side. It fails if any breaks its law.
#include <exception>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "tests/laws/law_cases.h"
#include "tests/support/floors.h"

namespace aislelab {
namespace {

/// AISLE 7's first night, in which the only hunter is a dog with a speed of its own.
LawSide night_of_the_dog() {
    LawSide side{"night 1 with a dog", shipped_game(), 1, "expert"};
    side.game.define_archetype("dog");
    Layout layout = *side.game.layout(1);
    const auto place = static_cast<int>(layout.letters.find(marker::hunter));
    layout.parts.posts = {{.at = {place % layout.width, place / layout.width}, .archetype = "dog"}};
    side.game.set_layout(1, std::make_shared<Layout>(layout));
    return side;
}

int run_signs(int bots) {
    const auto night = [](int number, const char* persona) {
        return LawSide{fmt::format("night {}", number), shipped_game(), number, persona};
    };
    const LawSide bastion{"the Bastion", load_game("harbor-siege"), 1, "expert"};
    const LawCase corridor = corridor_case();
    const std::vector<std::pair<Law, LawPair>> pairs{
        {Law::inert, pair_of(night(1, "average"), {"", "hunters.unused.pursuit=last_known"})},
        {Law::inert,
         pair_of(night_of_the_dog(), {"hunters.dog.chase_speed=5", "hunter.chase_speed=2"})},
        {Law::easier,
         pair_of(
             night(3, "expert"),
             {"", "awareness.model=meter awareness.acquire_time=0.2 awareness.confirm_time=0.2"})},
        {Law::easier, pair_of(bastion, {"", "vision.peripheral_angle=80"})},
        {Law::able, pair_of(bastion, {"bot.throws_decoys=0", "bot.throws_decoys=1"})},
        {Law::able, pair_of(corridor.side, {"bot.waits_for_gaps=0", "bot.waits_for_gaps=1"})},
        {Law::able, pair_of(night(3, "expert"), {"player.backward_factor=0.3 bot.can_gaze=false",
                                                 "bot.can_gaze=true"})},
        {Law::able, pair_of(night(4, "expert"), {"", "bot.foresight=15"})},
        {Law::resolution, pair_of(night(5, "expert"), {"", half_squares})}};

    LawBench bench(bots, bots);
    bool holds = true;
    const auto tell = [&](Law law, const LawTrial& trial) {
        fmt::print("{} {}: {}\n", law_names[static_cast<std::size_t>(law)],
                   trial.holds ? "holds" : "FAILS", trial.account);
        holds = holds && trial.holds;
    };
    for (const auto& [law, pair] : pairs) {
        tell(law, bench.try_pair(law, pair));
    }
    tell(Law::competent, bench.try_competent(corridor));
    LawCase for_novices = corridor;
    for_novices.side.persona = "novice";
    tell(Law::ordered, bench.try_pair(Law::able, {"the corridor, novice -> expert",
                                                  for_novices.side, corridor.side}));
    return holds ? 0 : 1;
}

}  // namespace
}  // namespace aislelab

int main(int count, char** arguments) {
    try {
        return aislelab::run_signs(
            count > 1 ? static_cast<int>(aislelab::parse_whole_number(arguments[1], 1, 1'000'000))
                      : 400);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
